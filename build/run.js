import { spawnSync } from 'node:child_process';
import { ROOT } from './paths.js';

/**
 * Runs a program in the checkout, without a shell.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {number} Its exit status.
 */
export function run(program, args, options = {}) {
  return spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', ...options }).status ?? 1;
}

/** @type {(...parameters: Parameters<typeof run>) => void} */
export const runOrExit = (...parameters) => {
  const status = run(...parameters);
  if (status !== 0) process.exit(status);
};

/**
 * The npm that started this script, for Node to run. Its `npm` command is a batch file on Windows, which needs a shell.
 * @returns {string}
 */
export function npmScript() {
  const npm = process.env.npm_execpath;
  if (!npm) throw new Error('Run this script through npm.');
  return npm;
}

/** @type {(args: string[]) => void} */
export const runNpm = (args) => runOrExit(process.execPath, [npmScript(), ...args]);
