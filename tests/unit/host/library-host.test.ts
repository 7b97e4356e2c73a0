import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { loadTexture } from '../../../electron/host/frame-sets';
import { effectText, openEffect, texturesIn } from '../support/open-effect';
import { onePixelAtlas, redPng } from '../support/pngs';

const atlasText = (image) => onePixelAtlas(image, 'only');

describe('dropped files', () => {
  test('are written beside the effect on saving, over nothing, and the copy is the one watched', async () => {
    const { folder, host, id, reds, told } = await openEffect();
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
    const { folder, host, id } = await openEffect();
    const { paths } = await host.keepDroppedFiles(id, [
      { path: 'page.png', bytes: redPng(1) },
      { path: 'sheet.json', bytes: Buffer.from(atlasText('page.png')) },
    ]);
    await host.saveDocument(id, effectText(...paths.map((atlas) => ({ atlas }))), 'a');
    expect(await texturesIn(folder.path('fx/a.sparkloom'))).toEqual([['textures/sheet/sheet.json', [1]]]);
  });

  test("leave out the studio's own atlas if it comes without its sources", async () => {
    const { host, id } = await openEffect();
    const bytes = Buffer.from(JSON.stringify({ sparkatlas: 1, frames: [{ name: 'a', file: 'art/a.png' }] }));
    expect(await host.keepDroppedFiles(id, [{ path: 'set.sparkatlas', bytes }])).toEqual({
      paths: [],
      problems: ['set.sparkatlas: its source a.png is not among them'],
    });
  });

  test('do not take the place of a texture that the effect has under that name', async () => {
    const { folder, host, id, reds } = await openEffect({ file: 'textures/drop.png' });
    folder.write('fx/textures/drop.png', redPng(9));
    const { paths } = await host.keepDroppedFiles(id, [{ path: 'drop.png', bytes: redPng(1) }]);
    expect([await reds(paths[0]), await reds('textures/drop.png')]).toEqual([[1], [9]]);
  });

  test('cannot be named so as to leave their folder', async () => {
    const { folder, host, id } = await openEffect();
    const dropping = host.keepDroppedFiles(id, [{ path: folder.path('out.png'), bytes: redPng(1) }]);
    await expect(dropping).rejects.toThrow('outside the folder');
    expect(readdirSync(folder.root)).toEqual(['fx']);
  });
});

test('a built-in texture goes with the effect to each folder that it is saved in', async () => {
  const { folder, host, id, answers } = await openEffect();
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
  const { folder, host, id, text, answers } = await openEffect({ file: 'run' }, { atlas: 'sheet.json' });
  folder.write('fx/run/1.png', redPng(1));
  folder.write('fx/sheet.json', atlasText('run/1.png'));
  answers.push(folder.path('other/b.sparkloom'));
  await host.saveDocumentAs(id, text, 'a');
  expect(await texturesIn(folder.path('other/b.sparkloom'))).toEqual([
    ['../fx/run', [1]],
    ['../fx/sheet.json', [1]],
  ]);
});
