import { existsSync } from 'node:fs';
import type { Locator } from '@playwright/test';
import { effectOf, squareSystem } from './support/effects';
import { expectIdle, expectIdleWhileHidden } from './support/idle';
import { expectCenter, solidPng, WHITE } from './support/pixels';
import { expect, test } from './support/studio';
import { WindowDriver } from './support/window';

/** One square of the knob's colour at half opacity, which stands still for a second. */
const SQUARE = effectOf([squareSystem('paint', { knob: 'tint' }, { knob: 'life' })], {
  knobs: { tint: { type: 'color', value: [1, 0, 0, 0.5] }, life: { type: 'f32', value: 1 } },
  textures: { paint: { file: 'paint.png' } },
});

const PACK = `{
  "sparkpack": 1,
  "targets": ["frames"],
  // Tiny, for the map.
  "defaults": { "size": [32, 32], "fps": 4 },
  "effects": [
    { "file": "fx/square.sparkloom", "variants": { "rows": { "red": {}, "blue": { "tint": [0, 0, 1, 0.5] } } } }
  ]
}
`;

const expectShows = (canvas: Locator, rgb: number[]) => expectCenter(canvas, rgb, 1);

test('an artist edits a pack, exports it, and proves the files', async ({ studio }) => {
  studio.write('a.sparkpack', PACK);
  studio.write('fx/square.sparkloom', SQUARE);
  studio.write('fx/paint.png', solidPng(1, WHITE));
  studio.write('fx/broken.sparkloom', '{ "sparkloom": 1, ');
  studio.write('level.png', solidPng(64, [0, 200, 0, 255]));
  const page = await studio.start('a.sparkpack');
  await page.setViewportSize({ width: 1280, height: 720 });

  const ui = new WindowDriver(page);
  const card = (name: string) => ui.button(name, page.getByRole('group', { name: 'Contact sheet' }));
  const names = page.getByRole('group', { name: 'Clip names' }).getByRole('listitem');
  const bar = page.getByLabel('Pack export');
  const picture = (name: string) => page.getByRole('img', { name });
  const difference = page.getByRole('status', { name: 'Difference' });
  async function type(name: string, text: string) {
    await page.getByLabel(name, { exact: true }).fill(text);
    await page.keyboard.press('Enter');
  }

  await test.step('the clips play before any export', async () => {
    await expectShows(card('square_red').locator('canvas'), [128, 0, 0]);
    await expectShows(card('square_blue').locator('canvas'), [0, 0, 128]);
    await card('square_blue').click();
    await expectShows(picture('Frame of the clip'), [0, 0, 128]);
    await expect(ui.panel('Selected clip')).toContainText(
      /4 frames at 4 fps.*64 × 64 px, 2 × 2 cells.*16 KiB/,
    );
  });

  await test.step('hidden or paused, they cost nothing', async () => {
    await expectIdleWhileHidden(page);
    await ui.button('Pause clips').click();
    await expectIdle(page);
    await ui.button('Play clips').click();
  });

  await test.step('an entry overrides the defaults, and variants name its clips', async () => {
    await expect(picture('Frame rate is inherited')).toBeVisible();
    await type('Frame rate', '2');
    await expect(ui.button('Reset Frame rate')).toBeVisible();
    await type('Seeds', '1-2');
    await expect(names).toHaveText(['square_red_s1', 'square_red_s2', 'square_blue_s1', 'square_blue_s2']);
    await type('Name pattern', '{name}_{row}');
    await expect(ui.panel('Variants').getByRole('alert')).toContainText('clash');
    await expect(ui.button('Export pack')).toBeDisabled();
    await ui.undo();
    await ui.undo();
    await type('life of blue', '2');
    await expect(names).toHaveText(['square_red', 'square_blue']);

    await page.keyboard.press('Alt+W');
    await ui.button('Cancel', page.getByRole('dialog', { name: 'Save your changes?' })).click();
    await page.keyboard.press('ControlOrMeta+S');
    await expect.poll(() => studio.read('a.sparkpack')).toMatch(/Tiny, for the map[^]*"life": 2[^]*"fps": 2/);
  });

  await test.step('a broken effect is listed, and the others are written', async () => {
    await ui.button('Add to the pack').click();
    await studio.answerDialog('fx', () => page.getByRole('menuitem', { name: 'Add folder…' }).click());
    await expect(card('broken')).toContainText('broken.sparkloom');
    await expect(bar).toContainText('1 of 3 clips cannot be exported');
    await page.getByRole('checkbox', { name: 'PixiJS' }).check();
    await studio.answerDialog('out', () => ui.button('Export pack').click());
    await expect(bar.getByRole('status')).toContainText('2 baked, 1 failed');
    await expect(bar.getByRole('list', { name: 'Failures' })).toContainText('broken.sparkloom');
    expect(studio.readJson('out/manifest.json').clips).toMatchObject([
      { name: 'square_red', frames: 2, size: [32, 32] },
      { name: 'square_blue', frames: 4 },
    ]);
  });

  await test.step('the written files match the live effect over any backdrop', async () => {
    await card('square_red').click();
    await ui.button('Show proof').click();
    await ui.choose('Target to read back', 'PixiJS');
    await studio.answerDialog('level.png', () => ui.button('Choose a screenshot…').click());
    await expectShows(picture('Written files'), [128, 100, 0]);
    await expectShows(picture('Live effect'), [128, 100, 0]);
    await expect(difference).toContainText(/and [012] at worst/);
  });

  await test.step('a repainted texture shows as a difference, until one click exports again', async () => {
    await ui.choose('Backdrop', 'On black');
    studio.write('fx/paint.png', solidPng(1, [102, 102, 102, 255]));
    await expectShows(picture('Live effect'), [51, 0, 0]);
    await expect(difference).toContainText(/and 7[67] at worst/);
    await ui.button('Export pack').click();
    await expectShows(picture('Written files'), [51, 0, 0]);
    await page.getByRole('tab', { name: 'Contact sheet' }).click();
    await expectShows(card('square_blue').locator('canvas'), [0, 0, 51]);
  });

  await test.step('an export goes on in another workspace, and can be stopped there', async () => {
    await type('Length', '4000');
    await type('Frame width', '2048');
    await page.getByRole('checkbox', { name: 'PixiJS' }).uncheck();
    await ui.button('Export pack').click();
    await ui.button('Atlas workspace').click();
    await expect(bar.getByRole('progressbar')).toBeVisible();
    await ui.button('Stop').click();
    await expect(page.getByText('a: Stopped')).toBeVisible();
    expect(existsSync(studio.path('out/frames/square_red/0002.png'))).toBe(false);
    await expect.poll(() => page.workers().filter((worker) => worker.url().includes('crew'))).toEqual([]);
  });
});
