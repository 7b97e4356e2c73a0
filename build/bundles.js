import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fingerprint } from './fingerprint.js';
import { DIST, ROOT } from './paths.js';

/** Each bundle has a `vite.NAME.config.ts` and goes to `dist/NAME`. */
export const PRODUCT_BUNDLES = ['cli', 'window', 'shell', 'preload', 'runtime', 'stage'];

const SOURCE_FOLDERS = ['assets/icons', 'build', 'electron', 'renderer', 'shaders', 'shared'];

/** @type {(name: string) => string} */
const stampPath = (name) => join(DIST, name, '.sources');

/**
 * @param {string[]} names
 * @returns {Promise<void>}
 */
export async function buildBundles(names) {
  // Imported late: this module also loads before the packages are installed.
  const { build } = await import('vite');
  const sources = fingerprint(SOURCE_FOLDERS);
  for (const name of names) {
    await build({ configFile: join(ROOT, 'build', `vite.${name}.config.ts`), logLevel: 'warn' });
    writeFileSync(stampPath(name), sources);
  }
}

/** @returns {Promise<void>} */
export async function buildStaleBundles() {
  const sources = fingerprint(SOURCE_FOLDERS);
  const stale = PRODUCT_BUNDLES.filter(
    (name) => !existsSync(stampPath(name)) || readFileSync(stampPath(name), 'utf8') !== sources,
  );
  if (stale.length === 0) return;
  console.log('Building Sparkloom…');
  await buildBundles(stale);
}
