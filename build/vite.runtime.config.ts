import { join } from 'node:path';
import { defineConfig } from 'vite';
import { minifyShaders } from './minify-shaders.ts';
import { DIST, ROOT } from './paths.js';
import { OPTIONAL_ENTRIES, playingChunks } from './runtime/chunks.ts';
import { declare, writeDeclarations } from './runtime/declarations.ts';
import { inlineConstants } from './runtime/inline-constants.ts';
import { shortenNames } from './runtime/shorten-names.ts';
import { RUNTIME_ENTRIES } from './runtime-entries.js';

/** What the builder reads images with in Node. No file that a browser gets reaches these. */
const NODE_ONLY = /^(node:|pngjs|image-size|opentype\.js|write-file-atomic|@jsquash\/|@resvg\/)/;

const declarations = declare(RUNTIME_ENTRIES);

/** What a game imports. It holds its own dependencies, so that an import map needs to name only it and Pixi. */
export default defineConfig({
  root: ROOT,
  publicDir: false,
  plugins: [
    minifyShaders(),
    inlineConstants(declarations),
    shortenNames(declarations),
    writeDeclarations(declarations),
  ],
  // Rolldown strips the types itself, with no tsconfig, so that a field which has only a type is not printed.
  oxc: false,
  build: {
    outDir: join(DIST, 'runtime'),
    target: 'es2023',
    // The game's bundler does that, and until then a stack trace has the names of classes and functions.
    minify: false,
    lib: { entry: { ...RUNTIME_ENTRIES, ...OPTIONAL_ENTRIES }, formats: ['es'] },
    rolldownOptions: {
      external: [/^pixi\.js/, NODE_ONLY],
      tsconfig: false,
      // Finding the internal names takes most of the build, which is no news.
      checks: { bundlerTimings: false },
      transform: {
        typescript: { removeClassFieldsWithoutInitializer: true },
        assumptions: { setPublicClassFields: true },
      },
      optimization: { inlineConst: { mode: 'all', pass: 2 } },
      output: {
        topLevelVar: false,
        chunkFileNames: 'chunks/[name].js',
        codeSplitting: { groups: playingChunks() },
      },
    },
  },
});
