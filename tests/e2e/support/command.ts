import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { DIST } from '../../../build/paths.js';

export const BUILT_COMMAND = join(DIST, 'cli/main.js');

/** Gives what the program printed. */
export async function run(cwd: string, program: string, ...args: string[]) {
  const shell = process.platform === 'win32' && program === 'npm';
  return (await promisify(execFile)(program, args, { cwd, shell })).stdout;
}

/** Runs the last build's command. `line` is split at its spaces, and `more` is not. */
export const sparkloom = (cwd: string, line: string, ...more: string[]) =>
  run(cwd, process.execPath, BUILT_COMMAND, ...line.split(' '), ...more);
