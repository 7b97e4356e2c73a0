import { fileURLToPath } from 'node:url';
import { expect, test } from '@playwright/test';
import { build } from 'vite';

test('with WebGL2, bad numbers and blinding light spoil neither the picture nor its trails', async ({
  page,
}, info) => {
  test.skip(info.project.name === 'electron', 'It drives the painter in a bare page, not in the studio.');
  const entry = fileURLToPath(new URL('support/bad-numbers-page.ts', import.meta.url));
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, minify: false, lib: { entry, name: 'trials', formats: ['iife'] } },
  });
  await page.addScriptTag({ content: output[0].code });
  expect(await page.evaluate('trials.faultsWithWebGl()')).toEqual({
    sprites: [],
    ribbons: [],
    blindingLight: [],
  });
});
