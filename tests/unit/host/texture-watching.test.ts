import { once } from 'node:events';
import { renameSync, rmSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { watch } from 'chokidar';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openEffect } from '../support/open-effect';
import { onePixelAtlas, redPng } from '../support/pngs';

const starts = vi.hoisted(() => ({ latest: Promise.resolve() }));

vi.mock('chokidar', async (importOriginal) => {
  const chokidar = await importOriginal();
  const watch = vi.fn((...args) => {
    const watcher = chokidar.watch(...args);
    starts.latest = once(watcher, 'ready');
    return watcher;
  });
  return { ...chokidar, watch };
});

const atlasText = (image) => onePixelAtlas(image, 'only');

/** Here only the watcher can see a change: each load waits until it has started. */
async function watchEffect(...textures) {
  // The check that follows a read looks for files newer than the read, and by this clock there are none.
  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 3_600_000);
  onTestFinished(() => clock.mockRestore());
  const { folder, reds, told } = await openEffect(...textures);
  const started = (result) => starts.latest.then(() => result);
  return {
    folder,
    reds: (file) => reds(file).then(started),
    told: (file, wanted) => told(file, wanted).then(started),
  };
}

test('sees saves by renaming, again and again, and a save in two writes', async () => {
  const { folder, reds, told } = await watchEffect({ file: 'art.png' });
  const path = folder.write('fx/art.png', redPng(1));
  expect(await reds('art.png')).toEqual([1]);
  for (const red of [2, 3]) {
    renameSync(folder.write('fx/art.tmp', redPng(red)), path);
    await told('art.png', [red]);
  }
  const file = await open(path, 'w');
  await file.write(redPng(4).subarray(0, 40));
  await told('art.png', 'unreadable');
  await file.write(redPng(4).subarray(40));
  await file.close();
  await told('art.png', [4]);
});

test('sees a file come, go and come back, with the folders above it', async () => {
  const file = 'art/new/drop.png';
  const { folder, reds, told } = await watchEffect({ file });
  expect(await reds(file)).toBe('unreadable');
  folder.write(`fx/${file}`, redPng(1));
  await told(file, [1]);
  renameSync(folder.path('fx/art'), folder.path('fx/gone'));
  await told(file, 'unreadable');
  renameSync(folder.path('fx/gone'), folder.path('fx/art'));
  await told(file, [1]);
});

test("sees a folder's frames added, changed and removed", async () => {
  const { folder, reds, told } = await watchEffect({ file: 'run' });
  folder.write('fx/run/10.png', redPng(10));
  expect(await reds('run')).toEqual([10]);
  folder.write('fx/run/2.png', redPng(2));
  await told('run', [2, 10]);
  folder.write('fx/run/10.png', redPng(11));
  await told('run', [2, 11]);
  rmSync(folder.path('fx/run/2.png'));
  await told('run', [11]);
});

test("sees an atlas's page come, and change in another folder", async () => {
  const { folder, reds, told } = await watchEffect({ atlas: 'sheet.json' });
  folder.write('fx/sheet.json', atlasText('page.png'));
  expect(await reds('sheet.json')).toBe('unreadable');
  folder.write('fx/page.png', redPng(1));
  await told('sheet.json', [1]);
  folder.write('pages/page.png', redPng(2));
  folder.write('fx/sheet.json', atlasText('../pages/page.png'));
  await told('sheet.json', [2]);
  folder.write('pages/page.png', redPng(3));
  await told('sheet.json', [3]);
});

test('tells of a change between reading a file and watching it', async () => {
  const { folder, reds, told } = await openEffect({ file: 'art.png' });
  folder.write('fx/art.png', redPng(1));
  const start = vi.mocked(watch).getMockImplementation();
  vi.mocked(watch).mockImplementationOnce(
    (...args) => (folder.write('fx/art.png', redPng(2)), start(...args)),
  );
  expect(await reds('art.png')).toEqual([1]);
  await told('art.png', [2]);
});

test('ends when the effect is closed', async () => {
  const { host, id } = await openEffect();
  const waiting = host.awaitTextureChanges(id);
  await host.closeDocument(id);
  expect(await waiting).toEqual([]);
});
