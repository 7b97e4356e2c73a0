import { readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '#shared/document/limits';
import { readEffect } from '#shared/document/read';
import { v5 } from '../../support/pixi-configs';
import { exportForRuntime } from '../../support/runtime-pack';
import { runCommand } from '../../support/command';
import { setUpWindows } from '../support/host-windows';
import { filesIn, puff } from '../support/pack-folder';
import { onePixelPng } from '../support/pngs';

const MESSAGE = 'from a newer Sparkloom (format version 2; this one reads up to 1)';
const KINDS = [
  ['effect', 'sparkloom', 'systems'],
  ['atlas', 'sparkatlas', 'frames'],
  ['pack', 'sparkpack', 'effects'],
];

/** Nothing in it but its version makes sense to this Sparkloom. */
const newer = (field) =>
  `\uFEFF// later\n{ "a": ${'['.repeat(99)}${']'.repeat(99)}, "a": 0, "${field}": 2, later: 'syntax' }`;

const setUp = () =>
  setUpWindows({ 'a.sparkloom': JSON.stringify(puff()), 'dot.png': onePixelPng([255, 255, 255, 255]) });

test('only the version at the top counts', () => {
  const text =
    '{ "$old": { "sparkloom": 2 }, "name": "sparkloom", /* "sparkloom": 2 */ "sparkloom": 1, "systems": [] }';
  expect(readEffect(text).name).toBe('sparkloom');
});

describe('the studio', () => {
  test.each(KINDS)('neither opens nor saves over a newer %s', async (kind, field, list) => {
    const { folder, openWindow } = setUp();
    const [host, name, ours] = [openWindow(), `b.${field}`, `{ "${field}": 1, "${list}": [] }`];
    folder.write(name, newer(field));
    await expect(host.open(name)).rejects.toThrow(`${name}: the file is ${MESSAGE}`);
    await expect(host.saveAs((await host.createDocument(kind)).id, ours, name)).rejects.toThrow(MESSAGE);

    const { id } = await host.open(folder.write(name, ours));
    folder.write(name, newer(field));
    await host.autosave(id, ours);
    await expect(host.saveDocument(id, ours, '')).rejects.toThrow(MESSAGE);
    expect((await host.inspectFile(id)).problem).toContain(MESSAGE);
    host.leave();

    const next = openWindow();
    const [recovered] = (await next.recoverDocuments()).documents;
    await expect(next.saveDocument(recovered.id, ours, '')).rejects.toThrow(MESSAGE);
    expect(folder.read(name)).toBe(newer(field));
  });

  test('does not save over a newer file that is larger than its own limit', async () => {
    const { folder, openWindow } = setUp();
    const host = openWindow();
    folder.write('big.sparkloom', newer('sparkloom') + ' '.repeat(LIMITS.fileBytes));
    const { id } = await host.createDocument('effect');
    await expect(host.saveAs(id, '{ "sparkloom": 1, "systems": [] }', 'big.sparkloom')).rejects.toThrow(
      MESSAGE,
    );
  });

  test('leaves the unsaved work of a newer studio where that one finds it', async () => {
    const { openWindow, kept } = setUp();
    const first = openWindow();
    await first.autosave((await first.createDocument('effect')).id, newer('sparkloom'));
    first.leave();

    const second = openWindow();
    expect(await second.recoverDocuments()).toEqual({
      documents: [],
      problems: [expect.stringContaining('newer')],
    });
    second.leave();
    expect((await openWindow().recoverDocuments()).problems).toHaveLength(1);
    expect(kept('work.json')).toEqual([expect.not.stringContaining('unreadable')]);
  });

  test('uses what it knows of newer preferences, and does not write them', async () => {
    const { settings, openWindow } = setUp();
    const host = openWindow();
    await host.writePreferences({ anglesInDegrees: false });
    expect(JSON.parse(settings.read('preferences.json')).version).toBe(1);

    const text = '{ "version": 2, "anglesInDegrees": true, "theme": "light" }';
    settings.write('preferences.json', text);
    expect(await host.readPreferences()).toEqual({ anglesInDegrees: true });
    await expect(host.writePreferences({ anglesInDegrees: false })).rejects.toThrow(MESSAGE);
    expect(settings.read('preferences.json')).toBe(text);
  });

  test('reads a bare list of recent files whole, and does not write over a newer list', async () => {
    const { folder, settings, openWindow } = setUp();
    const host = openWindow();
    const listed = async () => (await host.listRecentFiles()).map(({ path }) => path);
    const [a, ...old] = ['a', 'b', 'c'].map((name) => folder.path(`${name}.sparkloom`));
    settings.write('recent-files.json', `\uFEFF${JSON.stringify(old)}`);
    await host.open('a.sparkloom');
    expect(await listed()).toEqual([a, ...old]);
    expect(JSON.parse(settings.read('recent-files.json'))).toEqual({ version: 1, files: [a, ...old] });

    const text = JSON.stringify({ version: 2, files: old, pinned: [] });
    settings.write('recent-files.json', text);
    await openWindow().open('a.sparkloom');
    await expect(host.clearRecentFiles()).rejects.toThrow(MESSAGE);
    expect([await listed(), settings.read('recent-files.json')]).toEqual([old, text]);
  });

  test('recovers a record of unsaved work that has no version, and leaves a newer one as it is', async () => {
    const { openWindow, kept } = setUp();
    const first = openWindow();
    for (const name of ['old', 'new'])
      await first.autosave((await first.createDocument('effect')).id, JSON.stringify({ ...puff(), name }));
    first.leave();
    const [old, later] = kept('work.json').sort();
    const { version, ...record } = JSON.parse(readFileSync(old, 'utf8'));
    expect(version).toBe(1);
    writeFileSync(old, JSON.stringify(record));
    writeFileSync(later, newer('version'));

    expect(await openWindow().recoverDocuments()).toMatchObject({
      documents: [{ text: record.text }],
      problems: [expect.stringContaining('newer')],
    });
    const texts = kept('work.json').map((path) => readFileSync(path, 'utf8'));
    expect(texts).toContain(newer('version'));
  });
});

test.each([
  ['a.sparkloom', ['collect', 'a.sparkloom', '--out', 'out', '--force']],
  ['fire.sparkloom', ['import', 'foreign/fire.json', '--out', 'out', '--force']],
  ['foreign.sparkpack', ['import', 'foreign', '--out', 'out', '--force']],
  ['a.sparkloom', ['render', 'a.sparkloom', '--out', 'out/a.sparkloom', '--backend', 'cpu']],
])('a newer %s stops %j, which then writes nothing', (name, args) => {
  const { folder } = setUp();
  folder.write('foreign/fire.json', JSON.stringify(v5()));
  folder.write(`out/${name}`, newer(name.split('.')[1]));
  const before = filesIn(folder.path('out'));
  const run = runCommand(folder.root, ...args);
  expect(run).toMatchObject({ status: 1, stderr: expect.stringContaining(`${name} is ${MESSAGE}`) });
  expect(filesIn(folder.path('out'))).toEqual(before);
});

test('an export leaves a newer folder as it is, its records and drafts too', async () => {
  const { folder } = setUp();
  const file = folder.path('a.sparkloom');
  const run = (name, job) => exportForRuntime(folder.path('out'), { effects: [{ file, name }] }, job);
  await run('first');
  folder.write(
    'out/manifest.json',
    folder.read('out/manifest.json').replace('"sparkexport": 1', '"sparkexport": 2'),
  );
  folder.write('out/.sparkloom/pack-fx/drafts/theirs', '');
  const before = filesIn(folder.path('out'));
  for (const job of [{}, { shard: { index: 1, count: 2 } }])
    await expect(run('second', job)).rejects.toThrow(`The export folder is ${MESSAGE}`);
  expect(filesIn(folder.path('out'))).toEqual(before);
});
