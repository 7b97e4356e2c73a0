import { readFileSync, rmSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expectNews } from './support/news';
import { solidPng, WHITE } from './support/pixels';
import { expect, type Studio, test } from './support/studio';
import { WindowDriver } from './support/window';

/** As a person might leave a file: a byte order mark, CRLF, tabs, comments, a trailing comma, odd numbers. */
const effectText = ({ rate = '1.2e2', texture = 'art\\\\drop.png' } = {}) =>
  [
    '\uFEFF// Rain for the title screen',
    '{',
    '\t"sparkloom": 1, "reviewedBy": "Zoë",',
    `\t"textures": { "drop": { "file": "${texture}" } },`,
    '\t"systems": [{',
    '\t\t"id": "rain", "sprite": { "texture": "drop", "size": 8.0 },',
    `\t\t"emitter": { "mode": "flow", /* tuned by eye */ "rate": ${rate}, },`,
    '\t\t"nodes": { "spawn": { "kind": "output.spawnPosition" }, "life": { "kind": "output.initLife" } },',
    '\t}],',
    '}',
  ].join('\r\n');

const PNG = solidPng(1, WHITE);

let page: Page;
let ui: WindowDriver;

async function start(studio: Studio, file?: string) {
  page = await studio.start(file);
  ui = new WindowDriver(page);
}

const press = (keys: string) => () => page.keyboard.press(`ControlOrMeta+${keys}`);
const closeTab = () => ui.menu('File', 'Close tab');

async function setRate(rate: number) {
  await ui.type(ui.number('Rate'), String(rate));
  await expect(ui.unsaved).toBeVisible();
}

test.describe('with an effect open', () => {
  test.beforeEach(async ({ studio }) => {
    studio.write('rain.sparkloom', effectText());
    studio.write('art/drop.png', PNG);
    await start(studio, 'rain.sparkloom');
  });

  test('saving changes no byte, and an edit changes only its own value', async ({ studio }) => {
    rmSync(studio.path('rain.sparkloom'));
    await press('S')();
    await expectNews(page, 'Saved rain.sparkloom');
    expect(studio.read('rain.sparkloom')).toBe(effectText());

    await setRate(75);
    await ui.save();
    expect(studio.read('rain.sparkloom')).toBe(effectText({ rate: '75' }));

    await ui.undo();
    await expect(ui.unsaved).toBeVisible();
    await ui.save();
    expect(studio.read('rain.sparkloom')).toBe(effectText());
  });

  test('a missing texture is reported and changes nothing', async ({ studio }) => {
    const text = effectText({ texture: 'art/renamed.png' });
    studio.write('lost.sparkloom', text);
    await studio.answerDialog('lost.sparkloom', press('O'));
    await expect(ui.title).toHaveText('lost.sparkloom');
    await expect(page.getByText(/renamed\.png: there is no such file/)).toBeVisible();
    await expect(ui.unsaved).toBeHidden();
    await press('S')();
    await expectNews(page, 'Saved lost.sparkloom');
    expect(studio.read('lost.sparkloom')).toBe(text);
  });

  test('saved in another folder, it still finds its texture, also after an undo', async ({ studio }) => {
    await setRate(75);
    await studio.answerDialog('more/copy.sparkloom', press('Shift+S'));
    await expect(ui.title).toHaveText('copy.sparkloom');
    expect(studio.read('more/copy.sparkloom')).toBe(effectText({ rate: '75', texture: '../art/drop.png' }));

    await ui.undo();
    await press('S')();
    await expect
      .poll(() => studio.read('more/copy.sparkloom'))
      .toBe(effectText({ texture: '../art/drop.png' }));
    expect(studio.read('rain.sparkloom')).toBe(effectText());
  });

  test('a failed save says why and keeps the work', async ({ studio }) => {
    await studio.answerDialog('more/rain.sparkloom', press('Shift+S'));
    await expectNews(page, 'Saved rain.sparkloom');
    await setRate(75);
    rmSync(studio.path('more'), { recursive: true });
    studio.write('more', 'a file, where the folder was');
    await closeTab();
    await ui.button('Save').click();
    await expect(page.getByRole('alert')).toContainText(/Not saved.*rain\.sparkloom/);
    await expect(ui.number('Rate')).toHaveValue('75');
    await expect(ui.unsaved).toBeVisible();

    await studio.answerDialog('rescued.sparkloom', press('Shift+S'));
    await expect(ui.unsaved).toBeHidden();
    expect(studio.read('rescued.sparkloom')).toBe(effectText({ rate: '75' }));
  });

  test('unsaved work is dropped only when the user says so', async ({ studio }) => {
    await setRate(75);
    await closeTab();
    await ui.button('Cancel').click();
    await expect(ui.number('Rate')).toHaveValue('75');

    studio.write('cut.sparkloom', '{ "sparkloom": 1,\n"systems": [');
    await studio.answerDialog('cut.sparkloom', press('O'));
    await expect(page.getByRole('alert')).toContainText('cut.sparkloom: line 2');
    await expect(ui.number('Rate')).toHaveValue('75');

    await closeTab();
    await ui.button("Don't save").click();
    await expect(ui.title).toHaveText('Untitled');
    expect(studio.read('rain.sparkloom')).toBe(effectText());
  });

  test('a picked texture is saved by its path from the effect; a damaged one is refused', async ({
    studio,
  }) => {
    studio.write('art/bad.png', PNG.subarray(0, 45));
    studio.write('new art/spark.png', PNG);
    const choose = () => ui.button('Choose texture').click();
    await studio.answerDialog('art/bad.png', choose);
    await expect(page.getByRole('alert')).toContainText(/bad\.png: the PNG image is damaged/);
    await expect(ui.unsaved).toBeHidden();

    await studio.answerDialog('new art/spark.png', choose);
    await expect(ui.unsaved).toBeVisible();
    await ui.save();
    expect(studio.read('rain.sparkloom')).toContain('"file": "new art/spark.png"');
  });

  test.describe('in a browser', () => {
    test.beforeEach(() =>
      test.skip(test.info().project.name === 'electron', 'The desktop app has native dialogs.'),
    );

    test('the file dialog walks folders by mouse, and asks before it replaces', async ({ studio }) => {
      const name = 'salt &amp; pépper.sparkloom';
      studio.write(`old/${name}`, 'old');
      await press('Shift+S')();
      await ui.button('old').click();
      await ui.button(name).click();
      await ui.button('Save').click();
      await expect(page.getByRole('alert')).toHaveText(`${name} already exists. Replace it?`);
      expect(studio.read(`old/${name}`)).toBe('old');
      await ui.button('Replace').click();
      await expect(ui.title).toHaveText(name);

      await press('O')();
      await ui.button('Parent folder').click();
      await ui.button('rain.sparkloom').dblclick();
      await expect(ui.title).toHaveText('rain.sparkloom');
    });

    test('closing the tab asks first, and work is downloaded once the host has stopped', async ({
      studio,
    }) => {
      await setRate(75);
      const asked = page.waitForEvent('dialog');
      await page.close({ runBeforeUnload: true });
      await (await asked).dismiss();

      await studio.stop();
      await press('O')();
      await expect(page.getByRole('alert').filter({ hasText: 'Could not open' })).toContainText(
        'has stopped',
      );
      const download = page.waitForEvent('download');
      await press('S')();
      expect(readFileSync(await (await download).path(), 'utf8')).toBe(effectText({ rate: '75' }));
    });
  });
});

test('the studio opens on an example, which is saved as a copy that opens again', async ({ studio }) => {
  await start(studio);
  await expect(ui.title).toHaveText(/^campfire$/i);
  await page.getByRole('button', { name: 'Close the gallery' }).click();
  await studio.answerDialog('mine/fire.sparkloom', press('S'));
  await expect(ui.title).toHaveText('fire.sparkloom');

  await ui.menu('File', 'Examples', /^campfire/i);
  await expect(ui.title).toHaveText(/^campfire$/i);
  await studio.answerDialog('mine/fire.sparkloom', press('O'));
  await expect(ui.title).toHaveText('fire.sparkloom');
  await expect(page.getByText(/no such file/)).toBeHidden();
});
