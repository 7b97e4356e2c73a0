import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { OLD_PIXI, pexOf } from '../../support/foreign-effects';
import { setUpWindow } from '../support/host-windows';
import { redPng } from '../support/pngs';

function setUp(files) {
  const { folder, answers, host, droppedPaths } = setUpWindow(files);
  const drop = (...names) => {
    for (const name of names) droppedPaths.add(folder.path(name));
    return host.importDropped(names.map(folder.path));
  };
  return { folder, answers, host, drop };
}

test('a dropped file finds the images beside it or dropped with it, and saves with them', async () => {
  const files = {
    'a/one.pex': pexOf(),
    'a/spark.png': redPng(),
    'b/two.json': OLD_PIXI,
    'c/dot.png': redPng(),
  };
  const { folder, answers, host, drop } = setUp(files);
  await expect(host.importDropped([folder.path('a/one.pex')])).rejects.toThrow(
    'drop this on the window first',
  );

  const { documents } = await drop('a/one.pex', 'b/two.json', 'c/dot.png');
  expect(documents).toMatchObject(['one', 'two'].map((title) => ({ title, isUnsaved: true })));
  for (const { id, text, title } of documents) {
    answers.push(folder.path(`fx/${title}.sparkloom`));
    await host.saveDocument(id, text, title);
  }
  expect(readdirSync(folder.path('fx/textures'))).toEqual(['dot.png', 'spark.png']);
});

test('a drop without a foreign effect is left to others, and a pick without one says why', async () => {
  const files = {
    'frames/1.png': redPng(),
    'sheet.json': '{ "frames": {} }',
    'cut.json': '{ "frames": {',
    'own/a.pex': pexOf(),
    'own/a.sparkloom': '',
  };
  const { folder, answers, host, drop } = setUp(files);
  for (const name of ['frames', 'sheet.json', 'own']) expect(await drop(name)).toBeUndefined();
  expect(await drop('cut.json', 'frames/1.png')).toBeUndefined();
  answers.push([folder.path('sheet.json')], folder.path('frames'));
  await expect(host.pickImport('files')).rejects.toThrow('a texture atlas');
  await expect(host.pickImport('folder')).rejects.toThrow('no effect to import');
});

test('a folder replaces files only with leave, which holds once', async () => {
  const { folder, answers, host, drop } = setUp({
    'old/a.pex': pexOf(),
    'old/spark.png': redPng(),
    'new/a.sparkloom': 'mine',
  });
  answers.push(folder.path('new'), folder.path('new'));
  expect(await drop('old')).toEqual({ folder: folder.path('new'), inTheWay: ['a.sparkloom'] });
  await host.settleImport(false);
  expect(await host.settleImport(true)).toBe('cancelled');
  expect([readdirSync(folder.path('new')), folder.read('new/a.sparkloom')]).toEqual([
    ['a.sparkloom'],
    'mine',
  ]);

  await drop('old');
  expect((await host.settleImport(true)).documents).toMatchObject([
    { kind: 'pack', file: { name: 'old.sparkpack' } },
  ]);
  expect(folder.read('new/a.sparkloom')).toContain('textures/spark.png');
});
