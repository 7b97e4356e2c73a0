import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { defineConfig } from 'vite';
import { declarations } from './declarations.ts';
import { minifyShaders } from './minify-shaders.ts';
import { DIST, ROOT } from './paths.js';
import { RUNTIME_ENTRIES } from './runtime-entries.js';

/** What the builder reads images with in Node. No file that a browser gets reaches these. */
const NODE_ONLY = /^(node:|pngjs|image-size|opentype\.js|write-file-atomic|@jsquash\/|@resvg\/)/;

/** As entries they get chunks of their own, which a game's bundler drops whole if its pack does not use them. */
const OPTIONAL = ['shared/engine/optional', 'shared/runtime/web/optional'].flatMap((folder) =>
  readdirSync(join(ROOT, folder)).map(
    (file) => [`optional/${basename(file, '.ts')}`, join(ROOT, folder, file)] as const,
  ),
);

/** What a game imports. It holds its own dependencies, so that an import map needs to name only it and Pixi. */
export default defineConfig({
  root: ROOT,
  publicDir: false,
  plugins: [minifyShaders(), declarations(RUNTIME_ENTRIES)],
  build: {
    outDir: join(DIST, 'runtime'),
    target: 'es2023',
    // The game's bundler does that, and until then a stack trace has names.
    minify: false,
    lib: { entry: { ...RUNTIME_ENTRIES, ...Object.fromEntries(OPTIONAL) }, formats: ['es'] },
    rolldownOptions: {
      external: [/^pixi\.js/, NODE_ONLY],
      output: { chunkFileNames: 'chunks/[name]-[hash].js' },
    },
  },
});
