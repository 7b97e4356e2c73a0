import { join } from 'node:path';
import type { Rolldown, UserConfig } from 'vite';
import { BAKE_CODE } from './bake-code.js';
import { DIST, ROOT } from './paths.js';

/** Bundles our own code for Node into `dist/FOLDER`. Packages stay in `node_modules`. */
export function nodeBundle(
  folder: string,
  entry: string | string[],
  output: Rolldown.OutputOptions = {},
): UserConfig {
  return {
    root: ROOT,
    define: BAKE_CODE,
    publicDir: false,
    build: {
      ssr: true,
      outDir: join(DIST, folder),
      target: 'node20',
      // Chunks lie beside the entry, so that `../window` means the same in all of them.
      rolldownOptions: { input: entry, output: { chunkFileNames: '[name]-[hash].js', ...output } },
    },
  };
}
