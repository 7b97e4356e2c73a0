import { readFileSync } from 'node:fs';
import type { Locator } from '@playwright/test';
import { encode } from 'fast-png';
import { PNG } from 'pngjs';
import { imageOf, pixelAt } from '../support/images';
import { expectIdle, expectIdleWhileHidden } from './support/idle';
import { expect, test } from './support/studio';
import { dotSystem, effectOf, findSpot, WindowDriver } from './support/window';

const RED = [255, 0, 0, 255];
const BLUE = [0, 0, 255, 255];

/** An 8×8 square in the middle of a clear 16×16. */
const square = (color: number[]) =>
  encode(imageOf(16, 16, (x, y) => (Math.min(x, y) >= 4 && Math.max(x, y) < 12 ? color : [0, 0, 0, 0])));

async function areasOn(canvas: Locator) {
  const url = await canvas.evaluate((element: HTMLCanvasElement) => element.toDataURL());
  const png = Buffer.from(url.split(',')[1]!, 'base64');
  return [findSpot(png, 'red').area, findSpot(png, 'blue').area];
}

test('frames become an atlas that is packed live, saved and exported', async ({ studio }) => {
  studio.write('a.sparkloom', effectOf([dotSystem()]));
  studio.write('art/run2.png', square(RED));
  studio.write('art/run10.png', square(BLUE));
  const page = await studio.start('a.sparkloom');
  const window = new WindowDriver(page);
  const pageAreas = () => areasOn(page.getByRole('img', { name: 'The packed page' }));
  const animationAreas = () => areasOn(page.getByRole('img', { name: 'The animation' }));
  const packing = page.getByRole('region', { name: 'Packing' });
  await expect(window.figure('Live')).toHaveText('1');
  await expectIdleWhileHidden(page);

  await window.button('Atlas workspace').click();
  await expectIdle(page);
  await studio.answerDialog('art', () => window.button('Add folder…').click());
  // Trimmed to 8×8, and extruded by one pixel.
  await expect.poll(pageAreas).toEqual([100, 100]);
  const hiddenTime = page.locator('output[aria-label=Time]');
  const timeWhenHidden = await hiddenTime.textContent();
  await window.type(window.number('Extrude', packing), '2');
  await expect.poll(pageAreas).toEqual([144, 144]);

  await page.keyboard.press('ControlOrMeta+G');
  await window.type(page.getByRole('spinbutton', { name: 'Frame rate' }), '3');
  for (const areas of [
    [0, 64],
    [64, 0],
  ]) {
    await expect.poll(animationAreas, { intervals: [50] }).toEqual(areas);
  }
  await expectIdleWhileHidden(page);
  await window.button('Pause animation').click();
  await expectIdle(page);

  const pivot = page.getByRole('img', { name: 'Pivot' });
  const { height } = (await page.getByRole('img', { name: 'The selected frame' }).boundingBox())!;
  await window.drag(pivot, { x: 0, y: height / 2 }, 8);
  await window.drag(pivot, { x: height / 4, y: -height }, 8);
  await window.undo();
  await window.button('run10').dblclick();
  await page.getByRole('textbox', { name: 'Frame name' }).fill('run3');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Alt+ArrowUp');

  await studio.answerDialog('hero', () => page.keyboard.press('ControlOrMeta+S'));
  await expect(window.unsaved).toBeHidden();
  expect(studio.read('hero.sparkatlas')).toBe(`{
  "sparkatlas": 1,
  "frames": [
    { "name": "run3", "file": "art/run10.png", "pivot": [0.5, 1] },
    { "name": "run2", "file": "art/run2.png", "pivot": [0.5, 1] }
  ],
  "pack": { "extrude": 2 },
  "animations": [
    { "name": "run", "frames": ["run2", "run3"], "fps": 3 }
  ]
}
`);

  await studio.answerDialog('out/hero.json', () => window.button('Export atlas').click());
  await expect(page.getByText('Exported 2 files')).toBeVisible();
  const { frame } = JSON.parse(studio.read('out/hero.json')).frames.run3;
  const { data, width } = PNG.sync.read(readFileSync(studio.path('out/hero.png')));
  expect([frame.w, frame.h, pixelAt(data, width, frame.x, frame.y)]).toEqual([8, 8, BLUE]);

  await window.type(window.number('Max width', packing), '12');
  await window.type(window.number('Max height', packing), '12');
  await expect(page.getByRole('status', { name: 'Page shown' })).toHaveText(/of 2/);
  await expect(page.getByRole('status', { name: 'Occupancy' })).toHaveText('44% full');
  await window.type(window.number('Max height', packing), '11');
  await expect(page.getByRole('alert')).toContainText('run3');

  expect(await hiddenTime.textContent()).toBe(timeWhenHidden);
  await window.button('Effect workspace').click();
  await expect(window.figure('Time')).not.toHaveText(timeWhenHidden!);
  await expect(window.button('Undo')).toBeDisabled();
  const objectsToClosing = () => !dispatchEvent(new Event('beforeunload', { cancelable: true }));
  expect(await page.evaluate(objectsToClosing)).toBe(true);
});

test('a missing source is shown, stays in the file, and can be relinked', async ({ studio }) => {
  const text = '{ "sparkatlas": 1, "frames": [{ "name": "lost", "file": "gone.png" }] } // mine';
  studio.write('a.sparkloom', effectOf([]));
  studio.write('a.sparkatlas', text);
  studio.write('found.png', square(RED));
  const page = await studio.start('a.sparkloom');
  const window = new WindowDriver(page);

  await window.button('Atlas workspace').click();
  await studio.answerDialog('a.sparkatlas', () => page.keyboard.press('ControlOrMeta+O'));
  await expect(window.button('lost')).toContainText('missing');
  await window.save();
  await expect(page.getByText('Saved a.sparkatlas')).toBeVisible();
  expect(studio.read('a.sparkatlas')).toBe(text);

  await window.button('lost').click();
  await studio.answerDialog('found.png', () => window.button('Relink source…').click());
  await expect.poll(() => areasOn(page.getByRole('img', { name: 'The packed page' }))).toEqual([100, 0]);
  await window.menu('File', 'Close tab');
  await window.button('Save').click();
  await expect(page.getByRole('tab', { name: 'a.sparkatlas' })).toBeHidden();
  await window.button('Atlas workspace').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Untitled atlas');
  expect(studio.read('a.sparkatlas')).toBe(text.replace('gone', 'found'));
});
