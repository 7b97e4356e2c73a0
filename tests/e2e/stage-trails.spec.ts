import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { PNG } from 'pngjs';
import { DIST } from '../../build/paths.js';
import { bornAt, effectOf, launch, system } from '../support/effects';
import { run } from './support/installed-game';
import { disguiseAs } from './support/machines';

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
  const white = new PNG({ width: 4, height: 4 });
  white.data.fill(255);
  writeFileSync(join(site, 'white.png'), PNG.sync.write(white));
  await run(site, process.execPath, join(DIST, 'cli/main.js'), 'stage', 'runner.sparkloom', '--out', 'page');

  for (const machine of ['without WebGPU', 'without float targets'] as const) {
    await disguiseAs(page, machine);
    await page.goto(pathToFileURL(join(site, 'page/index.html')).href);
    const canvas = page.locator('canvas').first();
    await expect(canvas).toHaveJSProperty('width', WIDTH);
    const address = await canvas.evaluate((element: HTMLCanvasElement) => element.toDataURL());
    const { data } = PNG.sync.read(Buffer.from(address.split(',')[1], 'base64'));
    for (let x = 0; x < WIDTH; x++) {
      const share = (HEAD - x) / TRAIL_STEPS;
      const expected = share < 0 ? 0 : Math.max((255 * (2 ** (5 - 5 * share) - 1)) / 31, 0);
      const red = data[4 * ((HEIGHT / 2) * WIDTH + x)];
      expect(Math.abs(red - expected), `${machine}, column ${x}`).toBeLessThanOrEqual(expected > 0 ? 2 : 0);
    }
    await page.goto('about:blank');
  }
});
