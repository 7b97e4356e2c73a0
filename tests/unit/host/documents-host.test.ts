import { existsSync, readdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { setUpWindow, setUpWindows } from '../support/host-windows';
import { redPng, redsOf } from '../support/pngs';

const carried = (path, content) => ({ path, bytes: Buffer.from(content) });

function effectText(name, ...files) {
  const textures = Object.fromEntries(files.map((file, at) => [`t${at}`, { file }]));
  return `// mine\n${JSON.stringify({ sparkloom: 1, name, textures, systems: [] })}`;
}
const atlasText = (...files) =>
  JSON.stringify({ sparkatlas: 1, frames: files.map((file, at) => ({ name: `f${at}`, file })) });

describe('opening', () => {
  test('a file that is open gives its id, also through a link, and is not saved over', async () => {
    const { folder, host } = setUpWindow();
    symlinkSync(folder.write('a.sparkloom', effectText('a')), folder.path('link.sparkloom'));
    const { id } = await host.open('a.sparkloom');
    expect((await host.open('link.sparkloom')).id).toBe(id);

    const other = await host.createDocument('effect');
    await expect(host.saveAs(other.id, effectText('b'), 'a.sparkloom')).rejects.toThrow('another tab');
    await host.closeDocument(id);
    await expect(host.inspectFile(id)).rejects.toThrow('No open document');
  });

  test('by path works only for recent and dropped files', async () => {
    const { folder, openWindow, droppedPaths } = setUpWindows();
    const [a, b, c] = ['a', 'b', 'c'].map((name) => folder.write(`${name}.sparkloom`, effectText(name)));
    const first = openWindow();
    for (const name of [a, b, a]) await first.open(name);

    const host = openWindow();
    expect((await host.listRecentFiles()).map(({ path }) => path)).toEqual([a, b]);
    rmSync(b);
    await expect(host.reopenFile(b)).rejects.toThrow('there is no such file');
    await expect(host.reopenFile(c)).rejects.toThrow('not one of the recent files');
    await expect(host.openDroppedFile(c)).rejects.toThrow('drop this');
    droppedPaths.add(c);
    expect((await host.openDroppedFile(c)).text).toBe(effectText('c'));
    expect((await host.reopenFile(a)).text).toBe(effectText('a'));
    await host.clearRecentFiles();
    expect(await host.listRecentFiles()).toEqual([]);
  });

  test('a dropped copy lists what it lacks, keeps those names, and finds them once saved at home', async () => {
    const { folder, host } = setUpWindow();
    folder.write('art/far.png', redPng(1));
    const text = effectText('a', '../art/far.png', 'near.png');
    const copy = await host.openDroppedCopy(carried('a.sparkloom', text), [carried('near.png', redPng(2))]);
    expect(copy).toMatchObject({ title: 'a', file: undefined, isUnsaved: true, missing: ['../art/far.png'] });
    await expect(host.loadTexture(copy.id, '../art/far.png')).rejects.toThrow('not dropped');

    await host.saveAs(copy.id, text, 'fx/a.sparkloom');
    expect(folder.read('fx/a.sparkloom')).toBe(effectText('a', '../art/far.png', 'textures/near.png'));
    expect(redsOf(await host.loadTexture(copy.id, '../art/far.png'))).toEqual([1]);
  });

  test('drops on an atlas or a pack are named where they lie, or copied if that is not known', async () => {
    const { folder, host, droppedPaths } = setUpWindow();
    const paths = [folder.write('art/a.png', redPng(1)), folder.write('fx/a.sparkloom', effectText('a'))];
    for (const path of paths) droppedPaths.add(path);
    const pack = await host.createDocument('pack');
    expect(await host.admitDroppedEffects(pack.id, paths)).toEqual(['fx/a.sparkloom']);

    const { id } = await host.createDocument('atlas');
    const placed = await host.admitDroppedSources(id, paths);
    const homeless = await host.keepDroppedSources(id, [carried('run/1.png', redPng(2))]);
    expect(placed.problems).toHaveLength(1);
    await host.saveAs(id, atlasText(...placed.paths, ...homeless.paths), 'out/a.sparkatlas');
    expect(folder.read('out/a.sparkatlas')).toBe(atlasText('../art/a.png', 'textures/1.png'));
    expect(existsSync(folder.path('out/textures/1.png'))).toBe(true);
  });
});

describe('unsaved work', () => {
  test('comes back with its dropped and built-in textures, only once its window has gone', async () => {
    const { folder, openWindow, kept } = setUpWindows();
    const first = openWindow();
    folder.write('a.sparkloom', effectText('saved'));
    const { id } = await first.open('a.sparkloom');
    const { paths } = await first.keepDroppedFiles(id, [carried('sky.png', redPng(7))]);
    const text = effectText('edited', paths[0], await first.admitBuiltInTexture(id, 'ring'));
    await first.autosave(id, text);
    expect(folder.read('a.sparkloom')).toBe(effectText('saved'));

    const second = openWindow();
    expect((await second.recoverDocuments()).documents).toEqual([]);
    first.leave();
    await second.recoverDocuments();
    // Gone again before it wrote anything.
    second.leave();

    const [third, fourth] = [openWindow(), openWindow()];
    const found = await Promise.all([third.recoverDocuments(), fourth.recoverDocuments()]);
    const [work, ...others] = found.flatMap(({ documents }) => documents);
    const host = found[0].documents.length > 0 ? third : fourth;
    expect(others).toEqual([]);
    expect(work).toMatchObject({ text, isUnsaved: true, file: { name: 'a.sparkloom' } });
    expect(redsOf(await host.loadTexture(work.id, paths[0]))).toEqual([7]);

    await host.saveDocument(work.id, text, '');
    expect(readdirSync(folder.path('textures')).sort()).toEqual(['ring.png', 'sky.png']);
    expect(kept('work.json')).toEqual([]);
    await host.closeDocument(work.id);
    expect(kept('sky.png')).toEqual([]);
  });

  test('comes back when its file has changed or gone, and replaces nothing unasked', async () => {
    const { folder, openWindow } = setUpWindows();
    const first = openWindow();
    for (const name of ['changed', 'gone', 'discarded', 'closed']) {
      const { id } = await first.open(folder.write(`${name}.sparkatlas`, atlasText()));
      await first.autosave(id, atlasText(`${name}.png`));
      if (name === 'discarded') await first.discardAutosave(id);
      if (name === 'closed') await first.closeDocument(id);
    }
    first.leave();
    folder.write('changed.sparkatlas', atlasText('theirs.png'));
    rmSync(folder.path('gone.sparkatlas'));

    const host = openWindow();
    const { documents } = await host.recoverDocuments();
    expect(documents.map(({ text }) => text)).toEqual([atlasText('changed.png'), atlasText('gone.png')]);
    const states = await Promise.all(documents.map(({ id }) => host.inspectFile(id)));
    expect(states).toEqual([{ is: 'changed', text: atlasText('theirs.png') }, { is: 'gone' }]);
    await expect(host.saveDocument(documents[0].id, atlasText(), '')).rejects.toThrow('another program');
  });

  test('that cannot be read is kept, and reported once', async () => {
    const { openWindow, kept } = setUpWindows();
    const first = openWindow();
    await first.autosave((await first.createDocument('effect')).id, effectText('a'));
    writeFileSync(kept('work.json')[0], '{ "kind"');
    first.leave();

    const second = openWindow();
    expect((await second.recoverDocuments()).problems).toEqual([expect.stringContaining('unreadable')]);
    second.leave();
    expect(await openWindow().recoverDocuments()).toEqual({ documents: [], problems: [] });
    expect(kept('work.json')).toHaveLength(1);
  });
});

describe('a file on disk', () => {
  async function expectState(host, id, wanted) {
    while ((await host.inspectFile(id)).is !== wanted) expect(await host.awaitFileActivity(id)).toBe(true);
  }

  test('is told apart when saved here, changed, broken, renamed and deleted', async () => {
    const { folder, host } = setUpWindow();
    const { id } = await host.open(folder.write('a.sparkloom', effectText('a')));
    const [, state] = await Promise.all([host.saveDocument(id, effectText('b'), ''), host.inspectFile(id)]);
    expect(state.is).toBe('same');

    folder.write('a.sparkloom', '{ "sparkloom": 1,\n"systems": [');
    expect((await host.inspectFile(id)).problem).toContain('line 2');
    folder.write('a.sparkloom', effectText('theirs'));
    await expectState(host, id, 'changed');
    await host.acceptFileChange(id);
    await host.saveDocument(id, effectText('ours'), '');

    renameSync(folder.path('a.sparkloom'), folder.path('b.sparkloom'));
    expect(await host.inspectFile(id)).toMatchObject({ is: 'same', file: { name: 'b.sparkloom' } });
    rmSync(folder.path('b.sparkloom'));
    await expectState(host, id, 'gone');
  });

  test('from a newer version is not replaced, even when accepted', async () => {
    const { folder, host } = setUpWindow();
    const { id } = await host.open(folder.write('a.sparkloom', effectText('a')));
    folder.write('a.sparkloom', '{ "sparkloom": 99 }');
    await host.inspectFile(id);
    await host.acceptFileChange(id);
    await expect(host.saveDocument(id, effectText('a'), '')).rejects.toThrow('newer');
  });

  test('that changes after Save as elsewhere still leads to its textures', async () => {
    const { folder, host } = setUpWindow();
    folder.write('far/new.png', redPng(5));
    const { id, text } = await host.open(folder.write('a.sparkloom', effectText('a', 'old.png')));
    await host.saveAs(id, text, 'far/b.sparkloom');
    folder.write('far/b.sparkloom', effectText('b', '../old.png', 'new.png'));

    const state = await host.inspectFile(id);
    expect(state.text).toBe(effectText('b', 'old.png', 'far/new.png'));
    expect(redsOf(await host.loadTexture(id, 'far/new.png'))).toEqual([5]);
    await host.acceptFileChange(id);
    await host.saveDocument(id, state.text, '');
    expect(folder.read('far/b.sparkloom')).toBe(effectText('b', '../old.png', 'new.png'));
  });

  test("that is an atlas's source is told when it changes or turns up, and no other is", async () => {
    const { folder, host } = setUpWindow();
    const files = ['art/a.png', 'art/b.png', 'art/late.png'];
    for (const file of files.slice(0, 2)) folder.write(file, redPng(1));
    const { id } = await host.open(folder.write('a.sparkatlas', atlasText(...files)));
    await Promise.allSettled(files.map((file) => host.loadAtlasSource(id, { file, as: 'image' })));

    for (const file of files.slice(1)) {
      folder.write(file, redPng(2));
      expect(await host.awaitSourceChanges(id)).toEqual([file]);
      expect(redsOf(await host.loadAtlasSource(id, { file, as: 'image' }))).toEqual([2]);
    }
  });
});
