import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { bornAt, effectOf, launch, system } from '../support/effects';
import { sparkloom } from './support/command';
import { disguiseAs } from './support/machines';
import { colorAt, pictureOf, solidPng, WHITE } from './support/pixels';

/** A twentieth of the world's view. */
const [WIDTH, HEIGHT] = [64, 36];
/** Where the runner is after the 180 steps that a still stage has played. */
const HEAD = 40;
const TRAIL_STEPS = 15;

test.use({ viewport: { width: WIDTH, height: HEIGHT }, contextOptions: { reducedMotion: 'reduce' } });

test("WebGL2 draws a world's own trails, and they end in black even without float targets", async ({
  page,
}, info) => {
  const site = info.outputPath('site');
  mkdirSync(site, { recursive: true });
  // One pixel wide, and one pixel further in each step.
  const runner = system(
    { ...bornAt([-630 + 20 * (HEAD - 180), 0]), ...launch([1200, 0]) },
    { sprite: { texture: 'white', size: [20, 200], filter: 'nearest' } },
  );
  const rest = { stage: { trails: TRAIL_STEPS / 60 }, textures: { white: { file: 'white.png' } } };
  writeFileSync(join(site, 'runner.sparkloom'), JSON.stringify(effectOf(runner, rest)));
  writeFileSync(join(site, 'white.png'), solidPng(4, WHITE));
  await sparkloom(site, 'stage runner.sparkloom --out page');

  for (const machine of ['without WebGPU', 'without float targets'] as const) {
    await disguiseAs(page, machine);
    await page.goto(pathToFileURL(join(site, 'page/index.html')).href);
    const canvas = page.locator('canvas').first();
    await expect(canvas).toHaveJSProperty('width', WIDTH);
    const picture = await pictureOf(canvas);
    for (let x = 0; x < WIDTH; x++) {
      const share = (HEAD - x) / TRAIL_STEPS;
      const expected = share < 0 ? 0 : Math.max((255 * (2 ** (5 - 5 * share) - 1)) / 31, 0);
      const [red] = colorAt(picture, x, HEIGHT / 2);
      expect(Math.abs(red - expected), `${machine}, column ${x}`).toBeLessThanOrEqual(expected > 0 ? 2 : 0);
    }
    await page.goto('about:blank');
  }
});
