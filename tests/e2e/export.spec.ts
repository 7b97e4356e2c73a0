import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { decode, encode } from 'fast-png';
import { DIST, ROOT } from '../../build/paths.js';
import type { Machine } from './support/machines';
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

/** For a wait in which a software GPU compiles shaders, which takes long on a busy machine. */
const COMPILING = { timeout: 120_000 };

const dialog = (page: Page) => page.getByRole('dialog', { name: 'Export flipbook' });
const button = (page: Page, name: string) => dialog(page).getByRole('button', { name, exact: true });

async function openDialog(studio: Studio, numbers: Record<string, number> = {}, machine?: Machine) {
  studio.write('square.sparkloom', SQUARE);
  const page = await studio.start('square.sparkloom', machine);
  await expect(page.getByRole('heading', { name: 'square.sparkloom' })).toBeVisible();
  return fillDialog(page, numbers);
}

async function fillDialog(page: Page, numbers: Record<string, number>) {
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
  await expect.poll(async () => String(await centre()), 'over black').toMatch(/^12[78],0,0,255$/);
}

const filesIn = (studio: Studio, folder: string) =>
  readdirSync(studio.path(folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => !name.startsWith('.'))
    .sort();

function exportByCommand(studio: Studio, file: string, options: string) {
  const command = [join(DIST, 'cli/main.js'), 'export', file, '--out', 'from cli', ...options.split(' ')];
  execFileSync(process.execPath, command, { cwd: studio.path('.'), stdio: 'pipe' });
  expect(filesIn(studio, 'from window')).toEqual(filesIn(studio, 'from cli'));
}

test('on a GPU the window exports the right pixels, the same as the command line', async ({ studio }) => {
  studio.write('white.png', WHITE);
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

  expect(JSON.parse(studio.read('from window/manifest.json')).clips).toMatchObject([
    { name: 'square', frames: 6, fps: 10, loop: false, size: [48, 32] },
  ]);
  const frame = decode(readFileSync(studio.path('from window/frames/square/0003.png')));
  expect([frame.width, frame.height]).toEqual([48, 32]);
  expectHalfRed(frame.data.subarray((16 * 48 + 24) * 4));
  expect(frame.data[3], 'a square leaves the corner of a wide frame clear').toBe(0);

  exportByCommand(studio, 'square.sparkloom', '--size 48x32 --fps 10 --frames 6');
  for (const name of filesIn(studio, 'from cli').filter((file) => file.endsWith('.png'))) {
    const [ours, theirs] = ['from window', 'from cli'].map(
      (out) => decode(readFileSync(studio.path(join(out, name)))).data,
    );
    // The command line may be on another back end, which rounds in its own way.
    expect(ours.length).toBe(theirs.length);
    expect(
      ours.every((value, index) => Math.abs(value - theirs[index]) <= 1),
      name,
    ).toBe(true);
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

    exportByCommand(studio, file, '--backend cpu --size 96x128 --frames 12');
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
