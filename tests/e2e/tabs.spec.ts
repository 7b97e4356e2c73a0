import { readdirSync, renameSync, rmSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { drop } from './support/drop';
import { dotSystem, effectOf } from './support/effects';
import { BLUE, solidPng } from './support/pixels';
import { expect, type Studio, test } from './support/studio';
import { WindowDriver } from './support/window';

const flowing = (id: string, rate: number) => dotSystem(id, { emitter: { mode: 'flow', rate }, capacity: 8 });
const tabs = (page: Page) => page.getByRole('tablist', { name: 'Documents' }).getByRole('tab');

/** The text of each document that the host is keeping. */
function autosaved(studio: Studio): string[] {
  try {
    return readdirSync(studio.path('.config/recovery'), { recursive: true, encoding: 'utf8' })
      .filter((path) => path.endsWith('work.json'))
      .map((path) => studio.readJson(`.config/recovery/${path}`).text);
  } catch {
    return ['The folder is being made or changed.'];
  }
}

test('each tab keeps its own work, and follows its file on disk', async ({ studio }) => {
  studio.write('a.sparkloom', effectOf([flowing('one', 1), flowing('two', 2)]));
  studio.write('b.sparkloom', effectOf([flowing('only', 3)]));
  const page = await studio.start();
  await expect(page.getByRole('searchbox', { name: 'Search the gallery' })).toBeFocused();
  const ui = new WindowDriver(page);
  const rate = ui.number('Rate');
  const open = (name: string) => studio.answerDialog(name, () => page.keyboard.press('ControlOrMeta+O'));

  await test.step('history and selection belong to the tab', async () => {
    await expect(ui.title).toHaveText(/campfire/i);
    await open('a.sparkloom');
    await expect(tabs(page)).toHaveText(['a']);
    await ui.button('Pause').click();
    await ui.panel('Systems').getByText('two', { exact: true }).click();
    await ui.type(rate, '20');
    await ui.showStep(3);
    await open('b.sparkloom');
    await expect(rate).toHaveValue('3');
    await ui.button('Pause').click();
    await expect(ui.button('Undo')).toBeDisabled();
    await open('a.sparkloom');
    await expect(tabs(page)).toHaveText(['a', 'b']);
    await expect(rate).toHaveValue('20');
    await expect(ui.button('Play')).toBeVisible();
    await expect(ui.figure('Time')).toHaveText('0.05 s');
    await ui.undo();
    await expect(rate).toHaveValue('2');
    await expect(ui.unsaved).toBeHidden();
  });

  await test.step('a clean tab reloads, and one with edits asks when it is shown', async () => {
    await ui.type(rate, '21');
    await page.keyboard.press('Alt+PageDown');
    await expect(rate).toHaveValue('3');
    studio.write('a.sparkloom', effectOf([flowing('one', 1), flowing('two', 5)]));
    studio.write('b.sparkloom', '{ "sparkloom": 1,\n"systems": [');
    await expect(page.getByRole('alert')).toContainText(/last good version.*line 2/);
    studio.write('b.sparkloom', effectOf([flowing('only', 4)]));
    await expect(rate).toHaveValue('4');
    await expect(page.getByRole('alert')).toBeHidden();

    await ui.tab('a.sparkloom').click();
    await ui.button('Reload').click();
    await expect(rate).toHaveValue('5');
    await expect(ui.unsaved).toBeHidden();
    await ui.undo();
    await expect(rate).toHaveValue('21');

    studio.write('a.sparkloom', effectOf([]));
    await ui.button('Keep mine').click();
    await ui.save();
    expect(studio.readJson('a.sparkloom').systems[1].emitter.rate).toBe(21);
    renameSync(studio.path('a.sparkloom'), studio.path('c.sparkloom'));
    await expect(tabs(page)).toHaveText(['c', 'b']);
    rmSync(studio.path('c.sparkloom'));
    await expect(ui.unsaved).toBeVisible();
  });

  await test.step('tabs are reordered, closed and brought back', async () => {
    await ui.tab('c.sparkloom').dragTo(ui.tab('b.sparkloom'), {
      targetPosition: { x: 75, y: 12 },
      steps: 4,
    });
    await expect(tabs(page)).toHaveText(['b', 'c']);
    await ui.tab('b.sparkloom').click({ button: 'middle' });
    await expect(tabs(page)).toHaveText(['c']);
    await page.keyboard.press('Alt+W');
    await ui.button("Don't save").click();
    await expect(tabs(page)).toHaveText(['Untitled']);
    await ui.menu('File', 'Recent files', 'c.sparkloom');
    await expect(page.getByText(/Could not open.*c\.sparkloom: there is no such file/)).toBeVisible();
    await page.keyboard.press('Alt+Shift+T');
    await page.keyboard.press('Alt+Shift+T');
    await expect(tabs(page)).toHaveText(['b']);
    await expect.poll(() => autosaved(studio)).toEqual([]);
  });

  if (test.info().project.name === 'electron') return;
  await test.step('with a stand-in for the desktop shell, the page asks before it closes its window', async () => {
    await ui.type(rate, '30');
    const tryToClose = () => dispatchEvent(new Event('beforeunload', { cancelable: true }));
    await page.evaluate(
      () => Object.assign(window, { sparkloomDesktop: {}, close: () => (document.title = 'Closed') }) && 0,
    );
    expect(await page.evaluate(tryToClose)).toBe(false);
    await ui.button('Cancel').click();
    await expect.poll(() => autosaved(studio)).toEqual([expect.stringContaining('"rate": 30')]);
    await page.evaluate(tryToClose);
    await ui.button("Don't save").click();
    await expect(page).toHaveTitle('Closed');
    expect(autosaved(studio)).toEqual([]);
  });
});

test('a studio that is killed in the middle of a drag brings all of its work back', async ({ studio }) => {
  studio.write('a.sparkloom', effectOf([flowing('dot', 1)]));
  const original = studio.read('a.sparkloom');
  studio.write('desk/sky.png', solidPng(1, BLUE));
  studio.write('desk/set.sparkatlas', { sparkatlas: 1, frames: [] });
  let page = await studio.start('a.sparkloom');
  let ui = new WindowDriver(page);
  const sky = () => page.getByRole('listitem').filter({ hasText: 'sky' });

  await ui.button('Pause').click();
  await drop(page, [studio.path('desk/sky.png')]);
  await expect(sky()).toContainText('1×1');
  await drop(page, [studio.path('desk/set.sparkatlas')]);
  await expect(ui.button('Atlas workspace')).toHaveAttribute('aria-current', 'true');
  await drop(page, [studio.path('desk/sky.png')]);
  await expect(ui.button('sky')).toBeVisible();

  await ui.tab('a.sparkloom').click();
  await ui.startDrag(ui.number('Rate'), { x: 40, y: 0 });
  const dragged = await ui.number('Rate').inputValue();
  expect(dragged).not.toBe('1');
  const ratesKept = () => autosaved(studio).map((text) => /"rate": ([\d.]+)/.exec(text)?.[1]);
  await expect.poll(ratesKept).toEqual([dragged, undefined]);
  await expect.poll(() => autosaved(studio)[1]).toContain('sky');
  await studio.kill();
  expect(studio.read('a.sparkloom')).toBe(original);

  page.on('dialog', (leaving) => leaving.accept());
  page = await studio.start();
  await page.mouse.up();
  ui = new WindowDriver(page);
  await expect(page.getByText(/^Recovered unsaved work: a\.sparkloom, set/)).toBeVisible();
  await expect(ui.unsaved).toHaveCount(2);
  await expect(page.getByRole('status', { name: 'Occupancy' })).toBeVisible();
  await expect(ui.button('sky')).not.toContainText('missing');
  await page.keyboard.press('Alt+W');
  await ui.button("Don't save").click();
  await expect(tabs(page)).toHaveText(['a']);
  await expect.poll(ratesKept).toEqual([dragged]);

  if (test.info().project.name !== 'electron') await page.reload();
  await expect(ui.number('Rate')).toHaveValue(dragged);
  await expect(sky()).toContainText('1×1');
  await expect(tabs(page)).toHaveText(['a']);
  await ui.save();
  const saved = studio.readJson('a.sparkloom');
  expect([saved.systems[0].emitter.rate, saved.textures]).toEqual([
    Number(dragged),
    { sky: { file: 'textures/sky.png' } },
  ]);
  expect(readdirSync(studio.path('textures'))).toEqual(['sky.png']);
  await expect.poll(() => autosaved(studio)).toEqual([]);
});
