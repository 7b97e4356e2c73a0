import { readFileSync, renameSync } from 'node:fs';
import { drop } from './support/drop';
import { solidPng } from './support/solid-png';
import { expect, test } from './support/studio';
import { dotSystem, effectOf, WindowDriver } from './support/window';

const [RED, GREEN, BLUE] = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [0, 0, 255, 255],
];
const square = (rgba) => solidPng(16, rgba);
const WHITE_PAINT = { paint: { kind: 'output.writeColor', in: { color: '#ffffff' } } };
const EFFECT = effectOf([dotSystem('dot', { sprite: { size: 48, texture: 'art' } }, WHITE_PAINT)], {
  textures: { art: { file: 'art/drop.png' } },
});
const AT = { x: -100, y: 0 };

const rowOf = (page, name) =>
  page.getByRole('region', { name: 'Library' }).getByRole('listitem', { name, exact: true });

async function magentaPixels(window) {
  const { data } = await window.picture();
  return data.filter((red, at) => at % 4 === 0 && red > 200 && data[at + 1] < 40 && data[at + 2] > 200)
    .length;
}

test('a missing texture shows a placeholder and changes nothing; it is watched, and can be relinked', async ({
  studio,
}) => {
  studio.write('a.sparkloom', EFFECT);
  const text = studio.read('a.sparkloom');
  studio.write('art/renamed.png', square(RED));
  const page = await studio.start('a.sparkloom');
  const window = new WindowDriver(page);
  const warning = window.panel('Systems').getByTitle(/drop\.png: there is no such file/);

  await expect(warning).toBeVisible();
  await expect.poll(() => magentaPixels(window)).toBeGreaterThan(300);
  await expect(window.unsaved).toBeHidden();
  await page.keyboard.press('ControlOrMeta+S');
  await expect(page.getByText('Saved a.sparkloom')).toBeVisible();
  expect(studio.read('a.sparkloom')).toBe(text);

  renameSync(studio.path('art/renamed.png'), studio.path('art/drop.png'));
  await window.expectSpotAt(AT, 'red');
  await expect(warning).toBeHidden();
  await expect(rowOf(page, 'art')).toContainText(/16×16.*1 KiB · on dot/);
  await window.button('Pause').click();
  studio.write('art/drop.png', square(GREEN));
  await window.expectSpotAt(AT, 'green');

  renameSync(studio.path('art'), studio.path('moved'));
  await expect.poll(() => magentaPixels(window)).toBeGreaterThan(300);
  await studio.answerDialog('moved/drop.png', () => window.button('Relink…').click());
  await window.expectSpotAt(AT, 'green');
  await window.save();
  expect(studio.read('a.sparkloom')).toBe(text.replace('art/drop.png', 'moved/drop.png'));
});

test('dropped and built-in textures go on a system, and are collected with the effect', async ({
  studio,
}) => {
  studio.write('a.sparkloom', EFFECT);
  studio.write('art/drop.png', square(RED));
  studio.write('desktop/sky.png', square(BLUE));
  for (const number of [1, 2]) studio.write(`desktop/run/${number}.png`, square(GREEN));
  const page = await studio.start('a.sparkloom');
  const window = new WindowDriver(page);
  await window.expectSpotAt(AT, 'red');

  // Playwright cannot drag from outside the page, but the browser's own protocol can.
  await drop(page, ['desktop/sky.png', 'desktop/run'].map(studio.path));
  await expect(rowOf(page, 'run')).toContainText(/16×16 · 2 frames.*2 KiB · not used/);
  await expect(page.getByRole('region', { name: 'Drop files' })).toBeHidden();

  await window.button('Put sky on the selected system').click();
  await window.expectSpotAt(AT, 'blue');
  await window.button('Built-in textures').click();
  for (const name of ['ring', 'star']) {
    await window.button(name).click();
    await expect(rowOf(page, name)).toContainText('on dot');
  }
  await page.keyboard.press('Escape');

  await studio.answerDialog('out', () => window.menu('File', 'Collect into a folder…'));
  await expect(page.getByText(/^Collected as/)).toBeVisible();
  expect(JSON.parse(studio.read('out/a.sparkloom')).textures).toEqual({
    art: { file: 'textures/drop.png' },
    sky: { file: 'textures/sky.png' },
    run: { file: 'textures/run' },
    star: { file: 'textures/star.png' },
  });
  expect(readFileSync(studio.path('out/textures/run/2.png'))).toEqual(Buffer.from(square(GREEN)));
});
