import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { BAKE_CODE } from './bake-code.js';

export default defineConfig({
  root: fileURLToPath(new URL('..', import.meta.url)),
  define: BAKE_CODE,
  test: {
    // A native crash in Dawn then takes one test file with it, not the run.
    pool: 'forks',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      { extends: true, test: { name: 'unit', include: ['tests/unit/**/*.test.ts'] } },
      { extends: true, test: { name: 'gpu', include: ['tests/gpu/**/*.test.ts'] } },
    ],
  },
});
