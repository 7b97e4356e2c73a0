import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { DIST } from '../../../build/paths.js';

export const CLI = join(DIST, 'cli/main.js');

/** Runs the built `sparkloom` command in a folder, to its end. */
export const runCommand = (cwd, ...args) =>
  spawnSync(process.execPath, [CLI, ...args], { cwd, encoding: 'utf8' });
