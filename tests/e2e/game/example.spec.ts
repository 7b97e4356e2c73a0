import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { ROOT } from '../../../build/paths.js';
import { run } from '../support/command';
import { countPixels, screenshotOf } from '../support/pixels';
import { openPage } from '../support/site';
import { NO_EVAL, RENDERERS, test } from './installed-game';

const isFlame = (red, green, blue) => blue > 220 && green > 150 && red < 150;
const isFire = (red, green, blue) => red > 220 && green > 110 && green < 200 && blue < 90;

test('the game and the samples have sound types, and the element loads in Node', async ({ game }) => {
  const config = { extends: './tsconfig.json', include: ['src', 'sample*.ts'] };
  writeFileSync(join(game, 'all.json'), JSON.stringify(config));
  const output = await Promise.all([
    run(game, process.execPath, join(ROOT, 'node_modules/typescript/bin/tsc'), '-p', 'all.json').catch(
      ({ stdout }) => stdout,
    ),
    run(
      game,
      process.execPath,
      '-e',
      "import('sparkloom/element').then((all) => console.log(Object.keys(all).join()))",
    ),
  ]);
  expect(output).toEqual(['', 'SparkloomEffectElement\n']);
});

for (const [renderer] of RENDERERS) {
  test(`with ${renderer}, the game plays without eval`, async ({ page, game }) => {
    await page.setViewportSize({ width: 480, height: 320 });
    const complaints = await openPage(page, join(game, 'dist'), `index.html?renderer=${renderer}`);
    await expect(page.locator('[aria-current]')).toHaveId(renderer);
    await page.getByLabel('Wind').fill('-300');
    await expect
      .poll(async () => countPixels(await screenshotOf(page), isFire), { intervals: [0] })
      .toBeGreaterThan(100);
    expect(complaints).toEqual([]);
  });
}

test("the manual's samples draw", async ({ page, game }) => {
  await page.setViewportSize({ width: 340, height: 220 });
  for (const sample of ['sample0', 'sample1']) {
    const complaints = await openPage(page, join(game, 'dist'), `${sample}.html`, NO_EVAL);
    await expect.poll(async () => countPixels(await screenshotOf(page), isFlame), sample).toBeGreaterThan(10);
    expect(complaints).toEqual([]);
  }
});
