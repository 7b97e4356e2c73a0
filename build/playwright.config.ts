import { join } from 'node:path';
import { defineConfig, type LaunchOptions } from '@playwright/test';
import { findChromium } from '../electron/host/find-chromium.ts';
import { CHROMIUM_SWITCHES } from './chromium-switches.js';
import { DIST, ROOT } from './paths.js';

const WEBGPU = /@webgpu/;
const GAME = '**/e2e/game/*.spec.ts';

const chromiumWith = (...switches: string[]): LaunchOptions => ({
  executablePath: findChromium(),
  args: [...CHROMIUM_SWITCHES, ...switches],
});

export default defineConfig({
  testDir: join(ROOT, 'tests/e2e'),
  outputDir: join(DIST, 'test-results'),
  testIgnore: GAME,
  workers: 2,
  fullyParallel: true,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: chromiumWith(),
  },
  // The `studio` fixture starts the form that the project's name stands for.
  projects: [
    // A game runs in a browser only. One worker, so that it is installed once.
    { name: 'chromium-game', testMatch: GAME, testIgnore: [], workers: 1 },
    { name: 'chromium-webgpu', grep: WEBGPU },
    // Compositing costs far less on the CPU than on SwiftShader, but leaves a WebGPU canvas blank.
    {
      name: 'chromium',
      grepInvert: WEBGPU,
      use: { launchOptions: chromiumWith('--disable-gpu-compositing') },
    },
    { name: 'electron' },
  ],
});
