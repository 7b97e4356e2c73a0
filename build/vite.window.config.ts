import { join } from 'node:path';
import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'vite';
import { BAKE_CODE } from './bake-code.js';
import { DIST, ROOT } from './paths.js';

// The content security policy travels as a header, so that it binds workers too: see electron/host/window-files.ts.
export default defineConfig({
  root: join(ROOT, 'renderer'),
  base: './',
  define: BAKE_CODE,
  plugins: [vue()],
  // The runtime imports its back ends late, for games. The stage's worker has both from the start.
  worker: {
    format: 'es',
    rolldownOptions: { checks: { pluginTimings: false, ineffectiveDynamicImport: false } },
  },
  build: {
    outDir: join(DIST, 'window'),
    emptyOutDir: true,
    target: 'es2023',
    // The policy admits no font from a data: address.
    assetsInlineLimit: 0,
    // Monaco is one large chunk, loaded from disk when the code panel first opens.
    chunkSizeWarningLimit: 4_000,
    reportCompressedSize: false,
    // LiteGraph evaluates text typed into its own number widgets. The policy blocks that call.
    rolldownOptions: {
      checks: { eval: false, pluginTimings: false },
      // What the first screen needs is one file, and not one for each way that later parts share it.
      output: { codeSplitting: { groups: [{ name: 'studio', tags: ['$initial'] }] } },
    },
  },
});
