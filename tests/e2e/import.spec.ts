import { readdirSync } from 'node:fs';
import { OLD_PIXI, pexOf } from '../support/foreign-effects';
import { drop } from './support/drop';
import { solidPng } from './support/solid-png';
import { expect, test } from './support/studio';
import { WindowDriver } from './support/window';

test('effects come in from the menu and by dropping, alone and as a pack', async ({ studio }) => {
  studio.write('old/sparks.pex', pexOf('spark.png', '<wobble value="1"/>'));
  studio.write('old/deep/puff.json', OLD_PIXI);
  studio.write('old/cut.plist', '<plist><dict>');
  studio.write('old/spark.png', solidPng(24, [255, 0, 0, 255]));
  studio.write('green.png', solidPng(24, [0, 255, 0, 255]));
  const page = await studio.start();
  await expect(page.getByRole('searchbox', { name: 'Search the gallery' })).toBeFocused();
  const window = new WindowDriver(page);
  const title = page.getByRole('heading', { level: 1 });
  const report = page.getByRole('region', { name: 'Import report' });
  const saveAs = (name) => studio.answerDialog(name, () => page.keyboard.press('ControlOrMeta+S'));
  const texturesIn = (name) => Object.values(JSON.parse(studio.read(name)).textures);

  await test.step('a picked file opens with its texture, tells what it lost, and saves with both', async () => {
    await studio.answerDialog('old/sparks.pex', () => window.menu('File', 'Import…'));
    await expect(report).toContainText('wobble');
    await window.button('OK').click();
    await expect(title).toHaveText('sparks');
    await window.expectSpotAt({ x: 0, y: 0 }, 'red');
    await saveAs('fx/sparks.sparkloom');
    await expect(window.unsaved).toBeHidden();
    expect(readdirSync(studio.path('fx/textures'))).toEqual(['spark.png']);
    expect(JSON.parse(studio.read('fx/sparks.sparkloom')).systems[0].notes.import.text).toContain('wobble');
  });

  await test.step('one that names no image draws a dot until it is relinked', async () => {
    await drop(page, [studio.path('old/deep/puff.json')]);
    await expect(report).toContainText('the default dot stands in');
    await window.button('OK').click();
    await expect(async () => {
      const { data, width, height } = await window.picture();
      const middle = 4 * ((height >> 1) * width + (width >> 1));
      expect(Math.min(...data.subarray(middle, middle + 3))).toBeGreaterThan(200);
    }).toPass();
    await page.getByRole('tab', { name: 'Library' }).click();
    await studio.answerDialog('green.png', () => window.button('Relink…').click());
    await window.expectSpotAt({ x: 0, y: 0 }, 'green');
    await saveAs('fx/puff.sparkloom');
    await expect(window.unsaved).toBeHidden();
    expect(texturesIn('fx/puff.sparkloom')).toEqual([{ file: '../green.png' }]);
  });

  await test.step('an image that is dropped with it is its texture', async () => {
    await drop(page, [studio.path('old/deep/puff.json'), studio.path('old/spark.png')]);
    await expect(page.getByText('Everything carried over.')).toBeVisible();
    await window.expectSpotAt({ x: 0, y: 0 }, 'red');
  });

  await test.step('a dropped folder asks before it replaces, and opens as a pack', async () => {
    studio.write('new/sparks.sparkloom', 'mine');
    const dialog = page.getByRole('dialog', { name: 'Replace 1 file?' });
    await studio.answerDialog('new', () => drop(page, [studio.path('old')]));
    await expect(dialog).toContainText('sparks.sparkloom');
    expect(readdirSync(studio.path('new'))).toEqual(['sparks.sparkloom']);
    await dialog.getByRole('button', { name: 'Replace' }).click();
    await expect(report).toContainText('cut.plist not imported');
    await window.button('OK').click();
    await expect(title).toHaveText('old.sparkpack');
    expect(JSON.parse(studio.read('new/old.sparkpack')).effects).toEqual([
      { file: 'deep/puff.sparkloom' },
      { file: 'sparks.sparkloom' },
    ]);
  });
});
