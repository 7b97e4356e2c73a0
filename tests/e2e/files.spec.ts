import { readFileSync, rmSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { encode } from 'fast-png';
import { expect, test } from './support/studio';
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

const PNG = encode({ width: 1, height: 1, data: Uint8Array.of(255, 255, 255, 255) });

const title = (page: Page) => page.getByRole('heading', { level: 1 });
const unsavedMark = (page: Page) => page.getByRole('img', { name: 'Unsaved changes' });
const rateField = (page: Page) => page.getByRole('spinbutton', { name: 'Rate', exact: true });
const press = (page: Page, keys: string) => () => page.keyboard.press(`ControlOrMeta+${keys}`);
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function setRate(page: Page, rate: number) {
  await rateField(page).click();
  await rateField(page).fill(String(rate));
  await rateField(page).press('Enter');
  await expect(unsavedMark(page)).toBeVisible();
}

const closeTab = (page: Page) => new WindowDriver(page).menu('File', 'Close tab');

test.describe('with an effect open', () => {
  let page: Page;

  test.beforeEach(async ({ studio }) => {
    studio.write('rain.sparkloom', effectText());
    studio.write('art/drop.png', PNG);
    page = await studio.start('rain.sparkloom');
    await expect(title(page)).toHaveText('rain.sparkloom');
  });

  test('saving changes no byte, and an edit changes only its own value', async ({ studio }) => {
    rmSync(studio.path('rain.sparkloom'));
    await press(page, 'S')();
    await expect(page.getByText('Saved rain.sparkloom')).toBeVisible();
    expect(studio.read('rain.sparkloom')).toBe(effectText());

    await setRate(page, 75);
    await press(page, 'S')();
    await expect(unsavedMark(page)).toBeHidden();
    expect(studio.read('rain.sparkloom')).toBe(effectText({ rate: '75' }));

    await press(page, 'Z')();
    await expect(unsavedMark(page)).toBeVisible();
    await press(page, 'S')();
    await expect(unsavedMark(page)).toBeHidden();
    expect(studio.read('rain.sparkloom')).toBe(effectText());
  });

  test('a missing texture is reported and changes nothing', async ({ studio }) => {
    const text = effectText({ texture: 'art/renamed.png' });
    studio.write('lost.sparkloom', text);
    await studio.answerDialog('lost.sparkloom', press(page, 'O'));
    await expect(page.getByText(/renamed\.png: there is no such file/)).toBeVisible();
    await expect(unsavedMark(page)).toBeHidden();
    await press(page, 'S')();
    await expect(page.getByText('Saved lost.sparkloom')).toBeVisible();
    expect(studio.read('lost.sparkloom')).toBe(text);
  });

  test('saved in another folder, it still finds its texture, also after an undo', async ({ studio }) => {
    await setRate(page, 75);
    await studio.answerDialog('more/copy.sparkloom', press(page, 'Shift+S'));
    await expect(title(page)).toHaveText('copy.sparkloom');
    expect(studio.read('more/copy.sparkloom')).toBe(effectText({ rate: '75', texture: '../art/drop.png' }));

    await press(page, 'Z')();
    await press(page, 'S')();
    await expect
      .poll(() => studio.read('more/copy.sparkloom'))
      .toBe(effectText({ texture: '../art/drop.png' }));
    expect(studio.read('rain.sparkloom')).toBe(effectText());
  });

  test('a failed save says why and keeps the work', async ({ studio }) => {
    await studio.answerDialog('more/rain.sparkloom', press(page, 'Shift+S'));
    await expect(page.getByText('Saved rain.sparkloom')).toBeVisible();
    await setRate(page, 75);
    rmSync(studio.path('more'), { recursive: true });
    studio.write('more', 'a file, where the folder was');
    await closeTab(page);
    await button(page, 'Save').click();
    await expect(page.getByRole('alert')).toContainText(/Not saved.*rain\.sparkloom/);
    await expect(rateField(page)).toHaveValue('75');
    await expect(unsavedMark(page)).toBeVisible();

    await studio.answerDialog('rescued.sparkloom', press(page, 'Shift+S'));
    await expect(unsavedMark(page)).toBeHidden();
    expect(studio.read('rescued.sparkloom')).toBe(effectText({ rate: '75' }));
  });

  test('unsaved work is dropped only when the user says so', async ({ studio }) => {
    await setRate(page, 75);
    await closeTab(page);
    await button(page, 'Cancel').click();
    await expect(rateField(page)).toHaveValue('75');

    studio.write('cut.sparkloom', '{ "sparkloom": 1,\n"systems": [');
    await studio.answerDialog('cut.sparkloom', press(page, 'O'));
    await expect(page.getByRole('alert')).toContainText('cut.sparkloom: line 2');
    await expect(rateField(page)).toHaveValue('75');

    await closeTab(page);
    await button(page, "Don't save").click();
    await expect(title(page)).toHaveText('Untitled');
    expect(studio.read('rain.sparkloom')).toBe(effectText());
  });

  test('a picked texture is saved by its path from the effect; a damaged one is refused', async ({
    studio,
  }) => {
    studio.write('art/bad.png', PNG.subarray(0, 45));
    studio.write('new art/spark.png', PNG);
    const choose = () => button(page, 'Choose texture').click();
    await studio.answerDialog('art/bad.png', choose);
    await expect(page.getByRole('alert')).toContainText(/bad\.png: the PNG image is damaged/);
    await expect(unsavedMark(page)).toBeHidden();

    await studio.answerDialog('new art/spark.png', choose);
    await expect(unsavedMark(page)).toBeVisible();
    await press(page, 'S')();
    await expect(unsavedMark(page)).toBeHidden();
    expect(studio.read('rain.sparkloom')).toContain('"file": "new art/spark.png"');
  });

  test.describe('in a browser', () => {
    test.beforeEach(() =>
      test.skip(test.info().project.name === 'electron', 'The desktop app has native dialogs.'),
    );

    test('the file dialog walks folders by mouse, and asks before it replaces', async ({ studio }) => {
      const name = 'salt &amp; pépper.sparkloom';
      studio.write(`old/${name}`, 'old');
      await press(page, 'Shift+S')();
      await button(page, 'old').click();
      await button(page, name).click();
      await button(page, 'Save').click();
      await expect(page.getByRole('alert')).toHaveText(`${name} already exists. Replace it?`);
      expect(studio.read(`old/${name}`)).toBe('old');
      await button(page, 'Replace').click();
      await expect(title(page)).toHaveText(name);

      await press(page, 'O')();
      await button(page, 'Parent folder').click();
      await button(page, 'rain.sparkloom').dblclick();
      await expect(title(page)).toHaveText('rain.sparkloom');
    });

    test('closing the tab asks first, and work is downloaded once the host has stopped', async ({
      studio,
    }) => {
      await setRate(page, 75);
      const asked = page.waitForEvent('dialog');
      await page.close({ runBeforeUnload: true });
      await (await asked).dismiss();

      await studio.stop();
      await press(page, 'O')();
      await expect(page.getByRole('alert').filter({ hasText: 'Could not open' })).toContainText(
        'has stopped',
      );
      const download = page.waitForEvent('download');
      await press(page, 'S')();
      expect(readFileSync(await (await download).path(), 'utf8')).toBe(effectText({ rate: '75' }));
    });
  });
});

test('the studio opens on an example, which is saved as a copy that opens again', async ({ studio }) => {
  const page = await studio.start();
  await expect(title(page)).toHaveText(/^campfire$/i);
  await page.getByRole('button', { name: 'Close the gallery' }).click();
  await studio.answerDialog('mine/fire.sparkloom', press(page, 'S'));
  await expect(title(page)).toHaveText('fire.sparkloom');

  await new WindowDriver(page).menu('File', 'Examples', /^campfire/i);
  await expect(title(page)).toHaveText(/^campfire$/i);
  await studio.answerDialog('mine/fire.sparkloom', press(page, 'O'));
  await expect(title(page)).toHaveText('fire.sparkloom');
  await expect(page.getByText(/no such file/)).toBeHidden();
});
