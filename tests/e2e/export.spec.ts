import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { ROOT } from '../../build/paths.js';
import { sparkloom } from './support/command';
import { effectOf, squareSystem } from './support/effects';
import type { Machine } from './support/machines';
import {
  colorFromCenter,
  expectCenter,
  expectColor,
  levelsApart,
  readPng,
  solidPng,
  WHITE,
} from './support/pixels';
import { expect, type Studio, test } from './support/studio';

/** One red square at half opacity, which stands still for a second. */
const SQUARE = effectOf([squareSystem('white', [1, 0, 0, 0.5], 1)], {
  name: 'square',
  textures: { white: { file: 'white.png' } },
});

/** For a wait in which a software GPU compiles shaders, which takes long on a busy machine. */
const COMPILING = { timeout: 120_000 };

const dialog = (page: Page) => page.getByRole('dialog', { name: 'Export flipbook' });
const button = (page: Page, name: string) => dialog(page).getByRole('button', { name, exact: true });

async function openDialog(studio: Studio, numbers: Record<string, number> = {}, machine?: Machine) {
  studio.write('square.sparkloom', SQUARE);
  return fillDialog(await studio.start('square.sparkloom', machine), numbers);
}

async function fillDialog(page: Page, numbers: Record<string, number>) {
  await page.getByRole('button', { name: 'Export flipbook' }).click();
  for (const [name, value] of Object.entries(numbers)) {
    await dialog(page).getByRole('spinbutton', { name }).fill(String(value));
    await page.keyboard.press('Tab');
  }
  return page;
}

/** Over black. */
const expectResultPlaysHalfRed = (page: Page) =>
  expectCenter(dialog(page).getByRole('img', { name: 'Baked flipbook' }), [127.5, 0, 0, 255], 0.5);

const filesIn = (studio: Studio, folder: string) =>
  readdirSync(studio.path(folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => !name.startsWith('.'))
    .sort();

async function exportByCommand(studio: Studio, file: string, options: string) {
  await sparkloom(studio.path('.'), `export ${file} ${options} --out`, 'from cli');
  expect(filesIn(studio, 'from window')).toEqual(filesIn(studio, 'from cli'));
}

test('on a GPU the window exports the right pixels, the same as the command line', async ({ studio }) => {
  studio.write('white.png', solidPng(1, WHITE));
  const page = await openDialog(
    studio,
    {
      'Frame width': 48,
      'Frame height': 32,
      'Frame rate': 10,
      Length: 6,
    },
    'with a hardware GPU',
  );
  await studio.answerDialog('from window', () => button(page, 'Export').click());
  await expect(dialog(page).getByRole('status')).toContainText('Exported', COMPILING);
  await expectResultPlaysHalfRed(page);

  expect(studio.readJson('from window/manifest.json').clips).toMatchObject([
    { name: 'square', frames: 6, fps: 10, loop: false, size: [48, 32] },
  ]);
  const frame = readPng(studio.path('from window/frames/square/0003.png'));
  expect([frame.width, frame.height]).toEqual([48, 32]);
  expectColor(colorFromCenter(frame), [255, 0, 0, 127.5], 0.5);
  expect(frame.data[3], 'a square leaves the corner of a wide frame clear').toBe(0);

  await exportByCommand(studio, 'square.sparkloom', '--size 48x32 --fps 10 --frames 6');
  for (const name of filesIn(studio, 'from cli').filter((file) => file.endsWith('.png'))) {
    const [ours, theirs] = ['from window', 'from cli'].map(
      (out) => readPng(studio.path(join(out, name))).data,
    );
    // The command line may be on another back end, which rounds in its own way.
    expect(ours.length).toBe(theirs.length);
    expect(levelsApart(ours, theirs), name).toBeLessThanOrEqual(1);
  }
});

// The tests' WebGPU is a software one, which an export passes over.
for (const machine of ['without WebGPU', 'with WebGPU'] as const) {
  test(`${machine} but no hardware GPU, an export has the bytes of --backend cpu`, async ({ studio }) => {
    const file = 'effects/Campfire.sparkloom';
    cpSync(join(ROOT, 'assets/textures'), studio.path('textures'), { recursive: true });
    studio.write(file, readFileSync(join(ROOT, 'assets/effects/campfire.sparkloom')));
    const page = await studio.start(file, machine);
    await expect(page.getByRole('status', { name: 'Live' })).not.toHaveText('0', COMPILING);
    await page.getByRole('button', { name: 'Pause', exact: true }).click();
    const crew: string[] = [];
    page.on('worker', (worker) => worker.url().includes('crew-worker') && crew.push(worker.url()));
    await fillDialog(page, { 'Frame width': 96, 'Frame height': 128, Length: 12 });
    await studio.answerDialog('from window', () => button(page, 'Export').click());
    await expect(dialog(page).getByRole('status')).toContainText('Exported');
    const cores = await page.evaluate(() => navigator.hardwareConcurrency);
    expect(crew.length).toBeGreaterThanOrEqual(Math.min(cores, 2));

    await exportByCommand(studio, file, '--backend cpu --size 96x128 --frames 12');
    const written = filesIn(studio, 'from cli').filter((name) => name.includes('.'));
    expect(written.filter((name) => name.endsWith('.png'))).toHaveLength(12 + 1);
    for (const name of written) {
      const [ours, theirs] = ['from window', 'from cli'].map((out) =>
        readFileSync(studio.path(join(out, name))),
      );
      expect(ours.equals(theirs), name).toBe(true);
    }
  });
}

test('a stopped export can be run again, here to a grid alone', async ({ studio }) => {
  studio.write('white.png', solidPng(1, WHITE));
  const page = await openDialog(studio, { 'Frame width': 512, 'Frame height': 512, Length: 4000 });
  await dialog(page).getByRole('checkbox', { name: 'Grid sheet' }).uncheck();
  await studio.answerDialog('stopped', () => button(page, 'Export').click());
  await expect(dialog(page).getByRole('progressbar')).toBeVisible();
  await button(page, 'Stop').click();
  await expect(dialog(page).getByRole('alert')).toContainText('Stopped');
  expect(existsSync(studio.path('stopped/manifest.json'))).toBe(false);

  await dialog(page).getByRole('checkbox', { name: 'Frames' }).uncheck();
  await expect(button(page, 'Export')).toBeDisabled();
  await dialog(page).getByRole('checkbox', { name: 'Grid sheet' }).check();
  await dialog(page).getByRole('spinbutton', { name: 'Length' }).fill('4');
  await studio.answerDialog('sheet', () => button(page, 'Choose folder').click());
  await button(page, 'Export').click();
  await expectResultPlaysHalfRed(page);
  expect(existsSync(studio.path('sheet/manifest.json'))).toBe(true);
  expect(existsSync(studio.path('sheet/frames'))).toBe(false);
});

test('a folder that cannot be written is named, and what is in the way is kept', async ({ studio }) => {
  studio.write('white.png', solidPng(1, WHITE));
  studio.write('out/frames', 'kept');
  const page = await openDialog(studio, { Length: 2 });
  await studio.answerDialog('out', () => button(page, 'Export').click());
  await expect(dialog(page).getByRole('alert')).toContainText(/frames.*is a file, not a folder/);
  expect(studio.read('out/frames')).toBe('kept');
});

test('an effect whose texture is missing is not exported with dots instead', async ({ studio }) => {
  const page = await openDialog(studio);
  await expect(dialog(page).getByRole('alert')).toContainText('white.png');
  await expect(button(page, 'Export')).toBeDisabled();
});
