import { readdirSync } from 'node:fs';
import { OLD_PIXI, pexOf } from '../support/foreign-effects';
import { drop } from './support/drop';
import { expectNews } from './support/news';
import { colorFromCenter, GREEN, RED, solidPng } from './support/pixels';
import { expect, test } from './support/studio';
import { WindowDriver } from './support/window';

test('effects come in from the menu and by dropping, alone and as a pack', async ({ studio }) => {
  studio.write('old/sparks.pex', pexOf('spark.png', '<wobble value="1"/>'));
  studio.write('old/deep/puff.json', OLD_PIXI);
  studio.write('old/cut.plist', '<plist><dict>');
  studio.write('old/spark.png', solidPng(24, RED));
  studio.write('green.png', solidPng(24, GREEN));
  const page = await studio.start();
  await expect(page.getByRole('searchbox', { name: 'Search the gallery' })).toBeFocused();
  const ui = new WindowDriver(page);
  const report = page.getByRole('region', { name: 'Import report' });
  const saveAs = (name) => studio.answerDialog(name, () => page.keyboard.press('ControlOrMeta+S'));
  const texturesIn = (name) => Object.values(studio.readJson(name).textures);

  await test.step('a picked file opens with its texture, tells what it lost, and saves with both', async () => {
    await studio.answerDialog('old/sparks.pex', () => ui.menu('File', 'Import…'));
    await expect(report).toContainText('wobble');
    await ui.button('OK').click();
    await expect(ui.title).toHaveText('sparks');
    await ui.expectSpotAt({ x: 0, y: 0 }, 'red');
    await saveAs('fx/sparks.sparkloom');
    await expect(ui.unsaved).toBeHidden();
    expect(readdirSync(studio.path('fx/textures'))).toEqual(['spark.png']);
    expect(studio.readJson('fx/sparks.sparkloom').systems[0].notes.import.text).toContain('wobble');
  });

  await test.step('one that names no image draws a dot until it is relinked', async () => {
    await drop(page, [studio.path('old/deep/puff.json')]);
    await expect(report).toContainText('the default dot stands in');
    await ui.button('OK').click();
    await expect.poll(async () => Math.min(...colorFromCenter(await ui.picture()))).toBeGreaterThan(200);
    await page.getByRole('tab', { name: 'Library' }).click();
    await studio.answerDialog('green.png', () => ui.button('Relink…').click());
    await ui.expectSpotAt({ x: 0, y: 0 }, 'green');
    await saveAs('fx/puff.sparkloom');
    await expect(ui.unsaved).toBeHidden();
    expect(texturesIn('fx/puff.sparkloom')).toEqual([{ file: '../green.png' }]);
  });

  await test.step('an image that is dropped with it is its texture', async () => {
    await drop(page, [studio.path('old/deep/puff.json'), studio.path('old/spark.png')]);
    await expectNews(page, 'Everything carried over.');
    await ui.expectSpotAt({ x: 0, y: 0 }, 'red');
  });

  await test.step('a dropped folder asks before it replaces, and opens as a pack', async () => {
    studio.write('new/sparks.sparkloom', 'mine');
    const dialog = page.getByRole('dialog', { name: 'Replace 1 file?' });
    await studio.answerDialog('new', () => drop(page, [studio.path('old')]));
    await expect(dialog).toContainText('sparks.sparkloom');
    expect(readdirSync(studio.path('new'))).toEqual(['sparks.sparkloom']);
    await dialog.getByRole('button', { name: 'Replace' }).click();
    await expect(report).toContainText('cut.plist not imported');
    await ui.button('OK').click();
    await expect(ui.title).toHaveText('old.sparkpack');
    expect(studio.readJson('new/old.sparkpack').effects).toEqual([
      { file: 'deep/puff.sparkloom' },
      { file: 'sparks.sparkloom' },
    ]);
  });
});
