import { existsSync } from 'node:fs';
import type { Locator } from '@playwright/test';
import { expectIdle, expectIdleWhileHidden } from './support/idle';
import { solidPng } from './support/solid-png';
import { expect, test } from './support/studio';

/** One square of the knob's colour at half opacity, which stands still for a second. */
const SQUARE = {
  sparkloom: 1,
  knobs: { tint: { type: 'color', value: [1, 0, 0, 0.5] }, life: { type: 'f32', value: 1 } },
  textures: { paint: { file: 'paint.png' } },
  systems: [
    {
      id: 'square',
      emitter: { mode: 'once', count: 1 },
      sprite: { size: 40, texture: 'paint' },
      nodes: {
        spawn: { kind: 'output.spawnPosition' },
        life: { kind: 'output.initLife', in: { life: { knob: 'life' } } },
        color: { kind: 'output.writeColor', in: { color: { knob: 'tint' } } },
      },
    },
  ],
};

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

async function expectCentre(canvas: Locator, rgb: number[]) {
  const centre = () =>
    canvas.evaluate((shown: HTMLCanvasElement) => [
      ...shown.getContext('2d')!.getImageData(shown.width / 2, shown.height / 2, 1, 1).data,
    ]);
  const isNear = (found: number[]) => rgb.every((level, part) => Math.abs(found[part] - level) <= 1);
  await expect.poll(async () => centre().then((found) => (isNear(found) ? rgb : found))).toEqual(rgb);
}

test('an artist edits a pack, exports it, and proves the files', async ({ studio }) => {
  studio.write('a.sparkpack', PACK);
  studio.write('fx/square.sparkloom', SQUARE);
  studio.write('fx/paint.png', solidPng(1, [255, 255, 255, 255]));
  studio.write('fx/broken.sparkloom', '{ "sparkloom": 1, ');
  studio.write('level.png', solidPng(64, [0, 200, 0, 255]));
  const page = await studio.start('a.sparkpack');
  await page.setViewportSize({ width: 1280, height: 720 });

  const panel = (name: string) => page.getByRole('region', { name, exact: true });
  const button = (name: string, within: Locator = page.locator('body')) =>
    within.getByRole('button', { name, exact: true });
  const card = (name: string) => button(name, page.getByRole('group', { name: 'Contact sheet' }));
  const names = page.getByRole('group', { name: 'Clip names' }).getByRole('listitem');
  const bar = page.getByLabel('Pack export');
  const picture = (name: string) => page.getByRole('img', { name });
  const difference = page.getByRole('status', { name: 'Difference' });
  async function type(name: string, text: string) {
    await page.getByLabel(name, { exact: true }).fill(text);
    await page.keyboard.press('Enter');
  }
  async function choose(name: string, option: string) {
    await page.getByRole('combobox', { name }).click();
    await page.getByRole('option', { name: option }).click();
  }

  await test.step('the clips play before any export', async () => {
    await expectCentre(card('square_red').locator('canvas'), [128, 0, 0]);
    await expectCentre(card('square_blue').locator('canvas'), [0, 0, 128]);
    await card('square_blue').click();
    await expectCentre(picture('Frame of the clip'), [0, 0, 128]);
    await expect(panel('Selected clip')).toContainText(/4 frames at 4 fps.*64 × 64 px, 2 × 2 cells.*16 KiB/);
  });

  await test.step('hidden or paused, they cost nothing', async () => {
    await expectIdleWhileHidden(page);
    await button('Pause clips').click();
    await expectIdle(page);
    await button('Play clips').click();
  });

  await test.step('an entry overrides the defaults, and variants name its clips', async () => {
    await expect(picture('Frame rate is inherited')).toBeVisible();
    await type('Frame rate', '2');
    await expect(button('Reset Frame rate')).toBeVisible();
    await type('Seeds', '1-2');
    await expect(names).toHaveText(['square_red_s1', 'square_red_s2', 'square_blue_s1', 'square_blue_s2']);
    await type('Name pattern', '{name}_{row}');
    await expect(panel('Variants').getByRole('alert')).toContainText('clash');
    await expect(button('Export pack')).toBeDisabled();
    await page.keyboard.press('ControlOrMeta+Z');
    await page.keyboard.press('ControlOrMeta+Z');
    await type('life of blue', '2');
    await expect(names).toHaveText(['square_red', 'square_blue']);

    await page.keyboard.press('Alt+W');
    await button('Cancel', page.getByRole('dialog', { name: 'Save your changes?' })).click();
    await page.keyboard.press('ControlOrMeta+S');
    await expect.poll(() => studio.read('a.sparkpack')).toMatch(/Tiny, for the map[^]*"life": 2[^]*"fps": 2/);
  });

  await test.step('a broken effect is listed, and the others are written', async () => {
    await button('Add to the pack').click();
    await studio.answerDialog('fx', () => page.getByRole('menuitem', { name: 'Add folder…' }).click());
    await expect(card('broken')).toContainText('broken.sparkloom');
    await expect(bar).toContainText('1 of 3 clips cannot be exported');
    await page.getByRole('checkbox', { name: 'PixiJS' }).check();
    await studio.answerDialog('out', () => button('Export pack').click());
    await expect(bar.getByRole('status')).toContainText('2 baked, 1 failed');
    await expect(bar.getByRole('list', { name: 'Failures' })).toContainText('broken.sparkloom');
    expect(JSON.parse(studio.read('out/manifest.json')).clips).toMatchObject([
      { name: 'square_red', frames: 2, size: [32, 32] },
      { name: 'square_blue', frames: 4 },
    ]);
  });

  await test.step('the written files match the live effect over any backdrop', async () => {
    await card('square_red').click();
    await button('Show proof').click();
    await choose('Target to read back', 'PixiJS');
    await studio.answerDialog('level.png', () => button('Choose a screenshot…').click());
    await expectCentre(picture('Written files'), [128, 100, 0]);
    await expectCentre(picture('Live effect'), [128, 100, 0]);
    await expect(difference).toContainText(/and [012] at worst/);
  });

  await test.step('a repainted texture shows as a difference, until one click exports again', async () => {
    await choose('Backdrop', 'On black');
    studio.write('fx/paint.png', solidPng(1, [102, 102, 102, 255]));
    await expectCentre(picture('Live effect'), [51, 0, 0]);
    await expect(difference).toContainText(/and 7[67] at worst/);
    await button('Export pack').click();
    await expectCentre(picture('Written files'), [51, 0, 0]);
    await page.getByRole('tab', { name: 'Contact sheet' }).click();
    await expectCentre(card('square_blue').locator('canvas'), [0, 0, 51]);
  });

  await test.step('an export goes on in another workspace, and can be stopped there', async () => {
    await type('Length', '4000');
    await type('Frame width', '2048');
    await page.getByRole('checkbox', { name: 'PixiJS' }).uncheck();
    await button('Export pack').click();
    await button('Atlas workspace').click();
    await expect(bar.getByRole('progressbar')).toBeVisible();
    await button('Stop').click();
    await expect(page.getByText('a: Stopped')).toBeVisible();
    expect(existsSync(studio.path('out/frames/square_red/0002.png'))).toBe(false);
    await expect.poll(() => page.workers().filter((worker) => worker.url().includes('crew'))).toEqual([]);
  });
});
