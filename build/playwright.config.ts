import { join } from 'node:path';
import { defineConfig } from '@playwright/test';
import { findChromium } from '../electron/host/find-chromium.ts';
import { CHROMIUM_SWITCHES } from './chromium-switches.js';
import { DIST, ROOT } from './paths.js';

export default defineConfig({
  testDir: join(ROOT, 'tests/e2e'),
  outputDir: join(DIST, 'test-results'),
  // A software GPU takes every core.
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findChromium(), args: CHROMIUM_SWITCHES },
  },
  // The `studio` fixture starts the form that the project's name stands for.
  projects: [{ name: 'chromium' }, { name: 'electron' }],
});
