import type { Locator } from '@playwright/test';
import { encode } from 'fast-png';
import { imageOf } from '../support/images';
import { dotSystem, effectOf } from './support/effects';
import { expectIdle, expectIdleWhileHidden } from './support/idle';
import { expectNews } from './support/news';
import { BLUE, colorAt, findSpot, pictureOf, readPng, RED } from './support/pixels';
import { expect, test } from './support/studio';
import { WindowDriver } from './support/window';

/** An 8×8 square in the middle of a clear 16×16. */
const square = (color: number[]) =>
  encode(imageOf(16, 16, (x, y) => (Math.min(x, y) >= 4 && Math.max(x, y) < 12 ? color : [0, 0, 0, 0])));

async function areasOn(canvas: Locator) {
  const picture = await pictureOf(canvas);
  return [findSpot(picture, 'red').area, findSpot(picture, 'blue').area];
}

test('frames become an atlas that is packed live, saved and exported', async ({ studio }) => {
  studio.write('a.sparkloom', effectOf([dotSystem()]));
  studio.write('art/run2.png', square(RED));
  studio.write('art/run10.png', square(BLUE));
  const page = await studio.start('a.sparkloom');
  const ui = new WindowDriver(page);
  const pageAreas = () => areasOn(page.getByRole('img', { name: 'The packed page' }));
  const animationAreas = () => areasOn(page.getByRole('img', { name: 'The animation' }));
  const packing = ui.panel('Packing');
  await expect(ui.figure('Live')).toHaveText('1');
  await expectIdleWhileHidden(page);

  await ui.button('Atlas workspace').click();
  await expectIdle(page);
  await studio.answerDialog('art', () => ui.button('Add folder…').click());
  // Trimmed to 8×8, and extruded by one pixel.
  await expect.poll(pageAreas).toEqual([100, 100]);
  const hiddenTime = page.locator('output[aria-label=Time]');
  const timeWhenHidden = await hiddenTime.textContent();
  await ui.type(ui.number('Extrude', packing), '2');
  await expect.poll(pageAreas).toEqual([144, 144]);

  await page.keyboard.press('ControlOrMeta+G');
  await ui.type(page.getByRole('spinbutton', { name: 'Frame rate' }), '3');
  for (const areas of [
    [0, 64],
    [64, 0],
  ]) {
    await expect.poll(animationAreas, { intervals: [50] }).toEqual(areas);
  }
  await expectIdleWhileHidden(page);
  await ui.button('Pause animation').click();
  await expectIdle(page);

  const pivot = page.getByRole('img', { name: 'Pivot' });
  const { height } = (await page.getByRole('img', { name: 'The selected frame' }).boundingBox())!;
  await ui.drag(pivot, { x: 0, y: height / 2 }, 8);
  await ui.drag(pivot, { x: height / 4, y: -height }, 8);
  await ui.undo();
  await ui.button('run10').dblclick();
  await page.getByRole('textbox', { name: 'Frame name' }).fill('run3');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Alt+ArrowUp');

  await studio.answerDialog('hero', () => page.keyboard.press('ControlOrMeta+S'));
  await expect(ui.unsaved).toBeHidden();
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

  await studio.answerDialog('out/hero.json', () => ui.button('Export atlas').click());
  await expectNews(page, 'Exported 2 files');
  const { frame } = studio.readJson('out/hero.json').frames.run3;
  const sheet = readPng(studio.path('out/hero.png'));
  expect([frame.w, frame.h, colorAt(sheet, frame.x, frame.y)]).toEqual([8, 8, BLUE]);

  await ui.type(ui.number('Max width', packing), '12');
  await ui.type(ui.number('Max height', packing), '12');
  await expect(page.getByRole('status', { name: 'Page shown' })).toHaveText(/of 2/);
  await expect(page.getByRole('status', { name: 'Occupancy' })).toHaveText('44% full');
  await ui.type(ui.number('Max height', packing), '11');
  await expect(page.getByRole('alert')).toContainText('run3');

  expect(await hiddenTime.textContent()).toBe(timeWhenHidden);
  await ui.button('Effect workspace').click();
  await expect(ui.figure('Time')).not.toHaveText(timeWhenHidden!);
  await expect(ui.button('Undo')).toBeDisabled();
  const objectsToClosing = () => !dispatchEvent(new Event('beforeunload', { cancelable: true }));
  expect(await page.evaluate(objectsToClosing)).toBe(true);
});

test('a missing source is shown, stays in the file, and can be relinked', async ({ studio }) => {
  const text = '{ "sparkatlas": 1, "frames": [{ "name": "lost", "file": "gone.png" }] } // mine';
  studio.write('a.sparkloom', effectOf([]));
  studio.write('a.sparkatlas', text);
  studio.write('found.png', square(RED));
  const page = await studio.start('a.sparkloom');
  const ui = new WindowDriver(page);

  await ui.button('Atlas workspace').click();
  await studio.answerDialog('a.sparkatlas', () => page.keyboard.press('ControlOrMeta+O'));
  await expect(ui.button('lost')).toContainText('missing');
  await ui.save();
  await expectNews(page, 'Saved a.sparkatlas');
  expect(studio.read('a.sparkatlas')).toBe(text);

  await ui.button('lost').click();
  await studio.answerDialog('found.png', () => ui.button('Relink source…').click());
  await expect.poll(() => areasOn(page.getByRole('img', { name: 'The packed page' }))).toEqual([100, 0]);
  await ui.menu('File', 'Close tab');
  await ui.button('Save').click();
  await expect(page.getByRole('tab', { name: 'a.sparkatlas' })).toBeHidden();
  await ui.button('Atlas workspace').click();
  await expect(ui.title).toHaveText('Untitled atlas');
  expect(studio.read('a.sparkatlas')).toBe(text.replace('gone', 'found'));
});
