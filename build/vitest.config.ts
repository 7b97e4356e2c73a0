import { join } from 'node:path';
import { defineConfig } from 'vitest/config';
import { BAKE_CODE } from './bake-code.js';
import { minifyShaders } from './minify-shaders.ts';
import { ROOT } from './paths.js';

export default defineConfig({
  root: ROOT,
  define: BAKE_CODE,
  // The tests run the shaders minified, as a game gets them, and bake with them too.
  plugins: [minifyShaders({ keepsStudioLines: true })],
  // An exported pack imports this by name.
  resolve: { alias: { 'sparkloom/pack': join(ROOT, 'shared/runtime/web/pack-node.ts') } },
  test: {
    // Keeps tests away from the recent files and the unsaved work of whoever runs them.
    env: { SPARKLOOM_CONFIG: join(ROOT, 'dist/test-config') },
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
