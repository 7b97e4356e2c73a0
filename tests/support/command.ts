import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect } from 'vitest';
import { DIST } from '../../build/paths.js';

export const CLI = join(DIST, 'cli/main.js');

/** Runs the built `sparkloom` command in a folder, to its end. Whatever goes wrong, it may show no stack trace. */
export function runCommand(cwd, ...args) {
  const run = spawnSync(process.execPath, [CLI, ...args], { cwd, encoding: 'utf8' });
  expect(run.stderr).not.toMatch(/\n\s+at /);
  return run;
}
