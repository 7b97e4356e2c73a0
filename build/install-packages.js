import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './paths.js';
import { runNpm } from './run.js';

/** @type {(lockfile: string) => Record<string, { version?: string, optional?: boolean }>} */
const packagesIn = (lockfile) => JSON.parse(readFileSync(lockfile, 'utf8')).packages;

/** @returns {boolean} */
function packagesMatchLockfile() {
  // npm's own record of what it installed.
  const record = join(ROOT, 'node_modules', '.package-lock.json');
  if (!existsSync(record)) return false;
  const installed = packagesIn(record);
  return Object.entries(packagesIn(join(ROOT, 'package-lock.json'))).every(
    ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
  );
}

/** @returns {void} */
export function installMissingPackages() {
  if (packagesMatchLockfile()) return;
  console.log('Installing packages…');
  runNpm(['ci', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error']);
}
