import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openEffect, texturesIn } from '../support/open-effect';
import { onePixelAtlas, redPng } from '../support/pngs';
import { tempFolder } from '../../support/temp-folder';

const atlasText = (image) => onePixelAtlas(image, 'only');

test("takes an atlas's pages along, and leaves no path in it that leads outside", async () => {
  const names = ['a/sheet.json', 'b/sheet.json', 'c/sheet.json'];
  const { folder, host, id, text, answers } = await openEffect(...names.map((atlas) => ({ atlas })));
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
  const { folder, host, id, text, answers } = await openEffect({ atlas: 'own/set.sparkatlas' });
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
  const { folder, host, id, text, answers } = await openEffect(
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
  const { folder, host, id, text, answers } = await openEffect({ file: 'here.png' }, { file: 'gone.png' });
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
