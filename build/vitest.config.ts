import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { BAKE_CODE } from './bake-code.js';
import { minifyShaders } from './minify-shaders.ts';

export default defineConfig({
  root: fileURLToPath(new URL('..', import.meta.url)),
  define: BAKE_CODE,
  // The tests run the shaders minified, as a game gets them, and bake with them too.
  plugins: [minifyShaders({ keepsStudioLines: true })],
  // An exported pack imports this by name.
  resolve: {
    alias: {
      'sparkloom/pack': fileURLToPath(new URL('../shared/runtime/web/pack-node.ts', import.meta.url)),
    },
  },
  test: {
    // Keeps tests away from the recent files and the unsaved work of whoever runs them.
    env: { SPARKLOOM_CONFIG: fileURLToPath(new URL('../dist/test-config', import.meta.url)) },
    // A native crash in Dawn then takes one worker with it, not the run.
    pool: 'forks',
    // Vitest would keep a core for itself, which on two cores is half of them.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      { extends: true, test: { name: 'unit', include: ['tests/unit/**/*.test.ts'] } },
      // Its files share a worker's modules, and so its device: the engine's own shaders take seconds to compile.
      { extends: true, test: { name: 'gpu', isolate: false, include: ['tests/gpu/**/*.test.ts'] } },
    ],
  },
});
