import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readEffect } from '#shared/document/read';
import { loadTexture } from '../../electron/host/frame-sets';
import { createHost } from '../../electron/host/host';
import { onePixelAtlas, redPng, redsOf } from './support/pngs';
import { tempFolder } from './support/temp-folder';

const effectText = (...textures) =>
  `// kept\n${JSON.stringify({ sparkloom: 1, textures: { ...textures }, systems: [] })}`;

const atlasText = (image) => onePixelAtlas(image, 'only');

/** An effect open in a host whose user gives the queued answers. */
async function setUp(...textures) {
  const folder = tempFolder();
  const text = effectText(...textures);
  const answers = [];
  const closing = new AbortController();
  const host = createHost(
    { pickPath: async () => answers.shift() },
    { workingFolder: folder.root, startupFile: folder.write('fx/a.sparkloom', text), closed: closing.signal },
  );
  const { id } = await host.openStartupFile();
  onTestFinished(() => closing.abort());
  const reds = (file) => host.loadTexture(id, file).then(redsOf, () => 'unreadable');
  return {
    ...{ folder, text, answers, host, id, reds },
    /** Reloads as the window does, only when told to, until the texture is as wanted. */
    async told(file, wanted) {
      do expect(await host.awaitTextureChanges(id)).toContain(file);
      while (String(await reds(file)) !== String(wanted));
    },
  };
}

/** The paths in the effect at `path`, each with the reds of the frames that it leads to. */
async function texturesIn(path) {
  const files = Object.values(readEffect(readFileSync(path, 'utf8')).textures).map((t) => t.file ?? t.atlas);
  return Promise.all(files.map(async (file) => [file, redsOf(await loadTexture(path, file))]));
}

/** Lets the watcher start, so that it is what sees the change and not the check that follows a read. */
const settle = () => sleep(300);

describe('watching', () => {
  test('sees saves by renaming, again and again, and a save in two writes', async () => {
    const { folder, reds, told } = await setUp({ file: 'art.png' });
    const path = folder.write('fx/art.png', redPng(1));
    await settle();
    expect(await reds('art.png')).toEqual([1]);
    for (const red of [2, 3]) {
      await settle();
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
    const { folder, reds, told } = await setUp({ file });
    expect(await reds(file)).toBe('unreadable');
    await settle();
    folder.write(`fx/${file}`, redPng(1));
    await told(file, [1]);
    await settle();
    renameSync(folder.path('fx/art'), folder.path('fx/gone'));
    await told(file, 'unreadable');
    await settle();
    renameSync(folder.path('fx/gone'), folder.path('fx/art'));
    await told(file, [1]);
  });

  test("sees a folder's frames added, changed and removed", async () => {
    const { folder, reds, told } = await setUp({ file: 'run' });
    folder.write('fx/run/10.png', redPng(10));
    await settle();
    expect(await reds('run')).toEqual([10]);
    await settle();
    folder.write('fx/run/2.png', redPng(2));
    await told('run', [2, 10]);
    folder.write('fx/run/10.png', redPng(11));
    await told('run', [2, 11]);
    rmSync(folder.path('fx/run/2.png'));
    await told('run', [11]);
  });

  test("sees an atlas's page come, and change in another folder", async () => {
    const { folder, reds, told } = await setUp({ atlas: 'sheet.json' });
    folder.write('fx/sheet.json', atlasText('page.png'));
    await settle();
    expect(await reds('sheet.json')).toBe('unreadable');
    await settle();
    folder.write('fx/page.png', redPng(1));
    await told('sheet.json', [1]);
    folder.write('pages/page.png', redPng(2));
    folder.write('fx/sheet.json', atlasText('../pages/page.png'));
    await told('sheet.json', [2]);
    await settle();
    folder.write('pages/page.png', redPng(3));
    await told('sheet.json', [3]);
  });

  test('ends when the effect is closed', async () => {
    const { host, id } = await setUp();
    const waiting = host.awaitTextureChanges(id);
    await host.closeDocument(id);
    expect(await waiting).toEqual([]);
  });
});

describe('dropped files', () => {
  test('are written beside the effect on saving, over nothing, and the copy is the one watched', async () => {
    const { folder, host, id, reds, told } = await setUp();
    folder.write('fx/textures/drop.png', redPng(9));
    folder.write('fx/textures/run/7.png', redPng(9));
    const { paths, problems } = await host.keepDroppedFiles(id, [
      { path: 'drop.png', bytes: redPng(1) },
      { path: 'run/1.png', bytes: redPng(2) },
      { path: 'notes.psd', bytes: Uint8Array.of(65) },
    ]);
    expect(problems).toEqual(['notes.psd: this is not a PNG, JPEG, WebP or SVG image']);
    expect(await reds(paths[0])).toEqual([1]);
    expect(readdirSync(folder.path('fx/textures'))).toEqual(['drop.png', 'run']);

    const text = effectText(...paths.map((file) => ({ file })));
    await host.saveDocument(id, text, 'a');
    folder.write('fx/textures/drop-2.png', redPng(3));
    await told(paths[0], [3]);
    await host.saveDocument(id, text, 'a');
    expect(await texturesIn(folder.path('fx/a.sparkloom'))).toEqual([
      ['textures/drop-2.png', [3]],
      ['textures/run-2/run', [2]],
    ]);
    expect(readFileSync(folder.path('fx/textures/drop.png'))).toEqual(Buffer.from(redPng(9)));
    expect(readdirSync(folder.path('fx/textures/run'))).toEqual(['7.png']);
  });

  test('make one texture of an atlas and its page', async () => {
    const { folder, host, id } = await setUp();
    const { paths } = await host.keepDroppedFiles(id, [
      { path: 'page.png', bytes: redPng(1) },
      { path: 'sheet.json', bytes: Buffer.from(atlasText('page.png')) },
    ]);
    await host.saveDocument(id, effectText(...paths.map((atlas) => ({ atlas }))), 'a');
    expect(await texturesIn(folder.path('fx/a.sparkloom'))).toEqual([['textures/sheet/sheet.json', [1]]]);
  });

  test("leave out the studio's own atlas if it comes without its sources", async () => {
    const { host, id } = await setUp();
    const bytes = Buffer.from(JSON.stringify({ sparkatlas: 1, frames: [{ name: 'a', file: 'art/a.png' }] }));
    expect(await host.keepDroppedFiles(id, [{ path: 'set.sparkatlas', bytes }])).toEqual({
      paths: [],
      problems: ['set.sparkatlas: its source a.png is not among them'],
    });
  });

  test('do not take the place of a texture that the effect has under that name', async () => {
    const { folder, host, id, reds } = await setUp({ file: 'textures/drop.png' });
    folder.write('fx/textures/drop.png', redPng(9));
    const { paths } = await host.keepDroppedFiles(id, [{ path: 'drop.png', bytes: redPng(1) }]);
    expect([await reds(paths[0]), await reds('textures/drop.png')]).toEqual([[1], [9]]);
  });

  test('cannot be named so as to leave their folder', async () => {
    const { folder, host, id } = await setUp();
    const dropping = host.keepDroppedFiles(id, [{ path: folder.path('out.png'), bytes: redPng(1) }]);
    await expect(dropping).rejects.toThrow('outside the folder');
    expect(readdirSync(folder.root)).toEqual(['fx']);
  });
});

test('a built-in texture goes with the effect to each folder that it is saved in', async () => {
  const { folder, host, id, answers } = await setUp();
  const { image } = (await host.listBuiltInTextures()).find(({ name }) => name === 'star');
  const text = effectText({ file: await host.admitBuiltInTexture(id, 'star') });
  await host.saveDocument(id, text, 'a');
  answers.push(folder.path('other/b.sparkloom'));
  await host.saveDocumentAs(id, text, 'a');
  rmSync(folder.path('fx'), { recursive: true });
  expect(folder.read('other/b.sparkloom')).toBe(effectText({ file: 'textures/star.png' }));
  expect((await loadTexture(folder.path('other/b.sparkloom'), 'textures/star.png')).frames[0].image).toEqual(
    image,
  );
});

test('Save As keeps a folder and an atlas working from the new place', async () => {
  const { folder, host, id, text, answers } = await setUp({ file: 'run' }, { atlas: 'sheet.json' });
  folder.write('fx/run/1.png', redPng(1));
  folder.write('fx/sheet.json', atlasText('run/1.png'));
  answers.push(folder.path('other/b.sparkloom'));
  await host.saveDocumentAs(id, text, 'a');
  expect(await texturesIn(folder.path('other/b.sparkloom'))).toEqual([
    ['../fx/run', [1]],
    ['../fx/sheet.json', [1]],
  ]);
});

describe('collecting', () => {
  test("takes an atlas's pages along, and leaves no path in it that leads outside", async () => {
    const names = ['a/sheet.json', 'b/sheet.json', 'c/sheet.json'];
    const { folder, host, id, text, answers } = await setUp(...names.map((atlas) => ({ atlas })));
    folder.write('fx/a/sheet.json', atlasText('pages/1.png'));
    folder.write('fx/a/pages/1.png', redPng(1));
    folder.write('fx/b/sheet.json', atlasText('..\\2.png'));
    folder.write('fx/2.png', redPng(2));
    folder.write('fx/c/sheet.json', atlasText(folder.write('fx/3.png', redPng(3))));
    answers.push(folder.path('out'));
    await host.collectEffect(id, text, 'a');
    rmSync(folder.path('fx'), { recursive: true });

    const copies = ['sheet', 'sheet-2', 'sheet-3'].map((name) => `textures/${name}/sheet.json`);
    expect(await texturesIn(folder.path('out/a.sparkloom'))).toEqual(
      copies.map((file, at) => [file, [at + 1]]),
    );
    expect(copies.map((file) => folder.read(`out/${file}`))).toEqual(
      ['pages/1.png', '2.png', '3.png'].map(atlasText),
    );
  });

  test("takes the sources of the studio's own atlas along, and refuses while one is missing", async () => {
    const { folder, host, id, text, answers } = await setUp({ atlas: 'own/set.sparkatlas' });
    const projectOf = (first, second, atlas) => {
      const frames = [
        { name: 'a', file: first },
        { name: 'b', file: second },
        { name: 'c', file: atlas, frame: 'only' },
      ];
      return `// kept\n${JSON.stringify({ sparkatlas: 1, frames })}`;
    };
    folder.write('fx/own/set.sparkatlas', projectOf('../one/art.png', '../two/art.png', '../sheet.json'));
    folder.write('fx/one/art.png', redPng(1));
    folder.write('fx/sheet.json', atlasText('page.png'));
    folder.write('fx/page.png', redPng(3));
    answers.push(folder.path('out'), folder.path('out'));
    await expect(host.collectEffect(id, text, 'a')).rejects.toThrow(/two.art\.png: there is no such file/);
    folder.write('fx/two/art.png', redPng(2));
    await host.collectEffect(id, text, 'a');
    rmSync(folder.path('fx'), { recursive: true });

    const copy = 'textures/set/set.sparkatlas';
    expect(await texturesIn(folder.path('out/a.sparkloom'))).toEqual([[copy, [1, 2, 3]]]);
    expect(folder.read(`out/${copy}`)).toBe(projectOf('art.png', 'art-2.png', 'sheet/sheet.json'));
  });

  test('leaves a folder that works with the sources gone', async () => {
    const elsewhere = tempFolder().write('drop.png', redPng(2));
    const { folder, host, id, text, answers } = await setUp(
      { file: '..\\art\\drop.png' },
      { file: elsewhere },
      { file: '../art/run' },
      { file: '../art/drop.png', columns: 1 },
    );
    folder.write('art/drop.png', redPng(1));
    for (const red of [3, 4]) folder.write(`art/run/${red}.png`, redPng(red));
    answers.push(folder.path('out'));
    await host.collectEffect(id, text, 'a');
    for (const path of [elsewhere, folder.path('art')]) rmSync(path, { recursive: true });
    renameSync(folder.path('out'), folder.path('moved'));

    expect(await texturesIn(folder.path('moved/a.sparkloom'))).toEqual([
      ['textures/drop.png', [1]],
      ['textures/drop-2.png', [2]],
      ['textures/run', [3, 4]],
      ['textures/drop.png', [1]],
    ]);
    expect(folder.read('moved/a.sparkloom')).toMatch(/^\/\/ kept\n/);
    expect(folder.read('fx/a.sparkloom')).toBe(text);
  });

  test('writes nothing while a texture is missing, and asks before it replaces an effect', async () => {
    const { folder, host, id, text, answers } = await setUp({ file: 'here.png' }, { file: 'gone.png' });
    folder.write('fx/here.png', redPng(1));
    mkdirSync(folder.path('out'));
    answers.push(folder.path('out'));
    await expect(host.collectEffect(id, text, 'a')).rejects.toThrow(/"1" cannot be read.*gone\.png/);
    expect(readdirSync(folder.path('out'))).toEqual([]);

    folder.write('fx/gone.png', redPng(2));
    writeFileSync(folder.path('out/a.sparkloom'), 'theirs');
    answers.push(folder.path('out'));
    expect(await host.collectEffect(id, text, 'a')).toBeUndefined();
    expect(folder.read('out/a.sparkloom')).toBe('theirs');
    answers.push(folder.path('out'), folder.path('out/a.sparkloom'));
    await host.collectEffect(id, text, 'a');
    expect(await texturesIn(folder.path('out/a.sparkloom'))).toHaveLength(2);
  });
});
