import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { decode, encode } from 'fast-png';
import { DIST } from '../../build/paths.js';
import { expect, type Studio, test } from './support/studio';

const WHITE = encode({ width: 1, height: 1, data: Uint8Array.of(255, 255, 255, 255) });

/** One red square at half opacity, which stands still for a second. */
const SQUARE = {
  sparkloom: 1,
  name: 'square',
  textures: { white: { file: 'white.png' } },
  systems: [
    {
      id: 'square',
      emitter: { mode: 'once', count: 1 },
      sprite: { size: 40, texture: 'white' },
      nodes: {
        spawn: { kind: 'output.spawnPosition' },
        life: { kind: 'output.initLife', in: { life: 1 } },
        color: { kind: 'output.writeColor', in: { color: [1, 0, 0, 0.5] } },
      },
    },
  ],
};

const dialog = (page: Page) => page.getByRole('dialog', { name: 'Export flipbook' });
const button = (page: Page, name: string) => dialog(page).getByRole('button', { name, exact: true });

async function openDialog(studio: Studio, numbers: Record<string, number> = {}) {
  studio.write('square.sparkloom', SQUARE);
  const page = await studio.start('square.sparkloom');
  await expect(page.getByRole('heading', { name: 'square.sparkloom' })).toBeVisible();
  await page.getByRole('button', { name: 'Export flipbook' }).click();
  for (const [name, value] of Object.entries(numbers)) {
    await dialog(page).getByRole('spinbutton', { name }).fill(String(value));
    await page.keyboard.press('Tab');
  }
  return page;
}

function expectHalfRed(rgba: ArrayLike<number>) {
  expect(Array.from(rgba).slice(0, 3)).toEqual([255, 0, 0]);
  expect(Math.abs(rgba[3] - 127.5)).toBeLessThan(1);
}

async function expectResultPlaysHalfRed(page: Page) {
  const player = dialog(page).getByRole('img', { name: 'Baked flipbook' });
  const centre = () =>
    player.evaluate((canvas: HTMLCanvasElement) => [
      ...canvas.getContext('2d')!.getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data,
    ]);
  await expect(async () => expectHalfRed(await centre())).toPass({ timeout: 30_000 });
}

test('the window exports the right pixels, the same as the command line', async ({ studio }) => {
  studio.write('white.png', WHITE);
  const page = await openDialog(studio, {
    'Frame width': 48,
    'Frame height': 32,
    'Frame rate': 10,
    Length: 6,
  });
  studio.write('from window/frames/square/0006.png', 'left by a longer export');
  await studio.answerDialog('from window', () => button(page, 'Export').click());
  await expect(dialog(page).getByRole('status')).toContainText('Exported');
  await expectResultPlaysHalfRed(page);

  expect(JSON.parse(studio.read('from window/manifest.json')).clips).toMatchObject([
    { name: 'square', frames: 6, fps: 10, loop: false, size: [48, 32] },
  ]);
  const frame = decode(readFileSync(studio.path('from window/frames/square/0003.png')));
  expect([frame.width, frame.height]).toEqual([48, 32]);
  expectHalfRed(frame.data.subarray((16 * 48 + 24) * 4));
  expect(frame.data[3], 'a square leaves the corner of a wide frame clear').toBe(0);

  const options = '--target frames,grid --size 48x32 --fps 10 --frames 6'.split(' ');
  const command = [join(DIST, 'cli/main.js'), 'export', 'square.sparkloom', '--out', 'from cli', ...options];
  execFileSync(process.execPath, command, { cwd: studio.path('.'), stdio: 'pipe' });
  const filesIn = (folder: string) =>
    readdirSync(studio.path(folder), { recursive: true, encoding: 'utf8' }).sort();
  expect(filesIn('from window')).toEqual(filesIn('from cli'));
  for (const name of filesIn('from cli').filter((file) => file.endsWith('.png'))) {
    const [ours, theirs] = ['from window', 'from cli'].map(
      (out) => decode(readFileSync(studio.path(join(out, name)))).data,
    );
    // The command line may be on a real GPU, which rounds in its own way.
    expect(ours.length).toBe(theirs.length);
    expect(
      ours.every((value, index) => Math.abs(value - theirs[index]) <= 1),
      name,
    ).toBe(true);
  }
});

test('a stopped export can be run again, here to a grid alone', async ({ studio }) => {
  studio.write('white.png', WHITE);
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
  studio.write('white.png', WHITE);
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
