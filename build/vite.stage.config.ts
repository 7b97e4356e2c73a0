import { join } from 'node:path';
import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'vite';
import { minifyShaders } from './minify-shaders.ts';
import { DIST, ROOT } from './paths.js';

/** What every exported stage holds: see electron/host/stage-page.ts. One classic script runs from a disk too. */
export default defineConfig({
  root: ROOT,
  base: './',
  publicDir: false,
  // Only Vite's helper for loading chunks reads it, and there is just the one.
  define: { 'import.meta': '{}' },
  plugins: [vue(), minifyShaders()],
  build: {
    outDir: join(DIST, 'stage'),
    target: 'es2023',
    // The page's policy admits no font from a data: address.
    assetsInlineLimit: 0,
    cssCodeSplit: false,
    modulePreload: false,
    chunkSizeWarningLimit: 1_000,
    reportCompressedSize: false,
    rolldownOptions: {
      input: join(ROOT, 'renderer/stage/page/main.ts'),
      checks: { pluginTimings: false },
      output: {
        format: 'iife',
        entryFileNames: 'stage.js',
        assetFileNames: ({ names }) => (names[0]?.endsWith('.css') ? 'stage.css' : '[name]-[hash][extname]'),
      },
    },
  },
});
