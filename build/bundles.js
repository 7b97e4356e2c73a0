import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIST, ROOT } from './paths.js';

/** Each bundle has a `vite.NAME.config.ts` and goes to `dist/NAME`. */
export const PRODUCT_BUNDLES = ['cli', 'window', 'shell', 'preload'];

const SOURCE_FOLDERS = ['build', 'electron', 'renderer', 'shaders', 'shared'];

/** @returns {string} A value that changes when a source file or a package does. */
function fingerprintSources() {
  const hash = createHash('sha256').update(readFileSync(join(ROOT, 'package-lock.json')));
  for (const folder of SOURCE_FOLDERS) {
    for (const name of readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' }).sort()) {
      const path = join(ROOT, folder, name);
      if (statSync(path).isFile()) hash.update(name).update(readFileSync(path));
    }
  }
  return hash.digest('hex');
}

/** @type {(name: string) => string} */
const stampPath = (name) => join(DIST, name, '.sources');

/**
 * @param {string[]} names
 * @returns {Promise<void>}
 */
export async function buildBundles(names) {
  // Imported late: this module also loads before the packages are installed.
  const { build } = await import('vite');
  const fingerprint = fingerprintSources();
  for (const name of names) {
    await build({ configFile: join(ROOT, 'build', `vite.${name}.config.ts`), logLevel: 'warn' });
    writeFileSync(stampPath(name), fingerprint);
  }
}

/** @returns {Promise<void>} */
export async function buildStaleBundles() {
  const fingerprint = fingerprintSources();
  const stale = PRODUCT_BUNDLES.filter(
    (name) => !existsSync(stampPath(name)) || readFileSync(stampPath(name), 'utf8') !== fingerprint,
  );
  if (stale.length === 0) return;
  console.log('Building Sparkloom…');
  await buildBundles(stale);
}
