import { readFileSync, renameSync } from 'node:fs';
import { drop } from './support/drop';
import { dotSystem, effectOf, painted } from './support/effects';
import { expectNews } from './support/news';
import { BLUE, countPixels, GREEN, RED, solidPng } from './support/pixels';
import { expect, test } from './support/studio';
import { WindowDriver } from './support/window';

const square = (rgba) => solidPng(16, rgba);
const EFFECT = effectOf([dotSystem('dot', { sprite: { size: 48, texture: 'art' } }, painted('#ffffff'))], {
  textures: { art: { file: 'art/drop.png' } },
});
const AT = { x: -100, y: 0 };

const rowOf = (page, name) =>
  page.getByRole('region', { name: 'Library' }).getByRole('listitem', { name, exact: true });

const magentaPixels = async (ui) =>
  countPixels(await ui.picture(), (red, green, blue) => red > 200 && green < 40 && blue > 200);

test('a missing texture shows a placeholder and changes nothing; it is watched, and can be relinked', async ({
  studio,
}) => {
  studio.write('a.sparkloom', EFFECT);
  const text = studio.read('a.sparkloom');
  studio.write('art/renamed.png', square(RED));
  const page = await studio.start('a.sparkloom');
  const ui = new WindowDriver(page);
  const warning = ui.panel('Systems').getByTitle(/drop\.png: there is no such file/);

  await expect(warning).toBeVisible();
  await expect.poll(() => magentaPixels(ui)).toBeGreaterThan(300);
  await expect(ui.unsaved).toBeHidden();
  await page.keyboard.press('ControlOrMeta+S');
  await expectNews(page, 'Saved a.sparkloom');
  expect(studio.read('a.sparkloom')).toBe(text);

  renameSync(studio.path('art/renamed.png'), studio.path('art/drop.png'));
  await ui.expectSpotAt(AT, 'red');
  await expect(warning).toBeHidden();
  await expect(rowOf(page, 'art')).toContainText(/16×16.*1 KiB · on dot/);
  await ui.button('Pause').click();
  studio.write('art/drop.png', square(GREEN));
  await ui.expectSpotAt(AT, 'green');

  renameSync(studio.path('art'), studio.path('moved'));
  await expect.poll(() => magentaPixels(ui)).toBeGreaterThan(300);
  await studio.answerDialog('moved/drop.png', () => ui.button('Relink…').click());
  await ui.expectSpotAt(AT, 'green');
  await ui.save();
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
  const ui = new WindowDriver(page);
  await ui.expectSpotAt(AT, 'red');

  await drop(page, ['desktop/sky.png', 'desktop/run'].map(studio.path));
  await expect(rowOf(page, 'run')).toContainText(/16×16 · 2 frames.*2 KiB · not used/);
  await expect(page.getByRole('region', { name: 'Drop files' })).toBeHidden();

  await ui.button('Put sky on the selected system').click();
  await ui.expectSpotAt(AT, 'blue');
  await ui.button('Built-in textures').click();
  for (const name of ['ring', 'star']) {
    await ui.button(name).click();
    await expect(rowOf(page, name)).toContainText('on dot');
  }
  await page.keyboard.press('Escape');

  await studio.answerDialog('out', () => ui.menu('File', 'Collect into a folder…'));
  await expectNews(page, 'Collected as');
  expect(studio.readJson('out/a.sparkloom').textures).toEqual({
    art: { file: 'textures/drop.png' },
    sky: { file: 'textures/sky.png' },
    run: { file: 'textures/run' },
    star: { file: 'textures/star.png' },
  });
  expect(readFileSync(studio.path('out/textures/run/2.png'))).toEqual(Buffer.from(square(GREEN)));
});
