import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { StandInElectron } from './electron';

/**
 * Starts the built app in this process, with `electron` as the package beside it. `folder` must lie in a
 * `node_modules`, where the test runners leave the loading to Node.
 */
export async function startBuiltApp(folder: string, electron: StandInElectron): Promise<void> {
  const beside = join(folder, '../electron');
  mkdirSync(beside);
  writeFileSync(join(beside, 'package.json'), '{ "type": "module", "main": "index.js" }');
  writeFileSync(
    join(beside, 'index.js'),
    `export const { ${Object.keys(electron.module)} } = standInElectron;`,
  );
  Object.assign(globalThis, { standInElectron: electron.module });

  const { main } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const { argv } = process;
  process.argv = ['sparkloom'];
  await import(/* @vite-ignore */ pathToFileURL(join(folder, main)).href).finally(
    () => (process.argv = argv),
  );
  await electron.becomeReady();
}
