import { readFileSync, symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readEffect } from '#shared/document/read';
import { matchesOf } from '#shared/importers/match-name';
import { loadTexture } from '../../../electron/host/frame-sets';
import { ImageFinder, readGivenImages } from '../../../electron/host/import/image-finder';
import { planEffect, writePlan } from '../../../electron/host/import/import-plan';
import { draftOf } from '../../../electron/host/import/read-foreign';
import { listSourceTree } from '../../../electron/host/import/source-tree';
import { effectOf, life, system } from '../../support/effects';
import { onePixelAtlas, onePixelPng, redPng } from '../support/pngs';
import { tempFolder } from '../../support/temp-folder';

const named = (...names) => ({ image: names.map((name) => ({ named: name })) });
const NO_IMAGES = new ImageFinder(expect.unreachable, []);

/** Imports an effect with one texture from `source/`, and tells the reds of the frames that it ends up with. */
async function imported(origin, files = {}, { given = [], sprite = {}, nodes, folder = tempFolder() } = {}) {
  folder.write('source/effect.json', '{}');
  for (const [name, content] of Object.entries(files)) folder.write(name, content);
  const images = (await Promise.all(given.map((name) => readGivenImages(folder.path(name))))).flat();
  const finder = new ImageFinder(() => listSourceTree(folder.path('source')), images, true);
  const effect = effectOf([nodes ? system(nodes) : system({}, { sprite: { texture: 'art', ...sprite } })]);
  const draft = await draftOf({ format: 'Test', effect, images: { art: origin }, remarks: [] }, 'a', finder);
  const path = folder.path('out/a.sparkloom');
  await writePlan(planEffect(draft, path));
  const written = readEffect(readFileSync(path, 'utf8'));
  const texture = written.textures.art;
  const set = texture.optional ? undefined : await loadTexture(path, texture.file ?? texture.atlas);
  const reds = set && Object.fromEntries(set.frames.map(({ name, image }) => [name, image.data[0]]));
  return {
    folder,
    written,
    texture,
    set,
    reds,
    said: draft.remarks.map(({ message }) => message).join('\n'),
  };
}

describe('a name', () => {
  const paths = ['spark.png', 'a/spark.png', 'public/vfx/Spark.png', 'a/b/puff.2.webp', 'a/soft glow.png'];

  test.each([
    ['spark.png', 'a', 'a/spark.png'],
    ['../spark.png', 'a', 'spark.png'],
    ['spark', 'a/b', 'a/spark.png'],
    ['/vfx/spark.png', 'a', 'public/vfx/Spark.png'],
    ['C:\\Users\\kim\\VFX\\SPARK.PNG', 'a', 'public/vfx/Spark.png'],
    ['https://example.invalid/art/soft%20glow.png?v=2', '', 'a/soft glow.png'],
    ['puff.2', '', 'a/b/puff.2.webp'],
    ['puff.2.tiff', '', 'a/b/puff.2.webp'],
    ['puff', '', undefined],
    ['100%', '', undefined],
  ])('%s from "%s" means %s', (name, folder, meant) => {
    expect(matchesOf(name, paths, folder)[0]).toBe(meant);
  });
});

test('a file keeps its bytes, under a safe name and the extension of its content', async () => {
  const { folder, texture, said } = await imported(named('art\\AUX.jpg'), {
    'source/Art/aux.jpg': redPng(7),
  });
  expect([texture, said]).toEqual([{ file: 'textures/aux_.png' }, '']);
  expect(readFileSync(folder.path('out/textures/aux_.png'))).toEqual(Buffer.from(redPng(7)));
});

test("nothing is read outside the source's folder, by a path, a link or an atlas's page", async () => {
  const folder = tempFolder();
  const secret = folder.write('secret.png', redPng(9));
  folder.write('source/sheet.json', onePixelAtlas('../secret.png', 'frame'));
  symlinkSync(secret, folder.path('source/link.png'));
  symlinkSync(folder.root, folder.path('source/up'), 'junction');
  const { texture } = await imported(
    named('../secret.png', secret, 'link.png', 'up/secret.png', 'frame'),
    {},
    { folder },
  );
  expect(texture).toEqual({ file: 'textures/missing/secret.png', optional: true });
});

test('what is missing or damaged is a warning, in the note too, and keeps its grid', async () => {
  const origin = {
    image: [{ named: 'a.png' }, { bytes: redPng(1).subarray(0, 40) }],
    settings: { columns: 2 },
  };
  const { texture, said, written, folder } = await imported(origin, { 'source/a.png': 'private text' });
  expect(texture).toEqual({ file: 'textures/missing/a.png', columns: 2, optional: true });
  expect(said).toMatch(/"a\.png" cannot be read .* embedded image is damaged.*default dot/);
  expect(said).not.toContain(folder.root);
  expect(written.systems[0].notes.import.text).toContain(said);
});

test('an embedded image gives way only to a file right beside the effect', async () => {
  const origin = { image: [{ named: 'a.png' }, { bytes: redPng(1) }] };
  expect(await imported(origin, { 'source/a.png': redPng(2) })).toMatchObject({ reds: { 0: 2 }, said: '' });
  expect(await imported(origin, { 'source/b/a.png': redPng(2) })).toMatchObject({ reds: { 0: 1 }, said: '' });
  const damaged = { image: [{ named: 'a.png' }, { damaged: 'it is cut short' }] };
  const { reds, said } = await imported(damaged, { 'source/b/a.png': redPng(2) });
  expect([reds, said]).toEqual([{ 0: 2 }, expect.stringContaining('it is cut short')]);
});

test('frames come from files and atlases, keep their animations, and a dot stands in for one that is missing', async () => {
  const { set, reds, said } = await imported(
    { frames: ['one', 'two.png', 'gone'], animations: { back: ['two.png', 'one', 'one'] } },
    {
      'source/one.png': redPng(1),
      'source/sheet.json': onePixelAtlas('p.png', 'two.png'),
      'source/p.png': redPng(2),
    },
  );
  expect(reds).toEqual({ one: 1, 'two.png': 2, gone: 255 });
  const { frames } = set.animations.find(({ name }) => name === 'back');
  expect(frames.map((at) => set.frames[at].name)).toEqual(['two.png', 'one', 'one']);
  expect(said).toContain('"gone" is not in its folder');
});

test('with no frame found, the sprite names none, so that any image can be linked', async () => {
  const { written } = await imported({ frames: ['a', 'b'] }, {}, { sprite: { frames: ['a', 'b'] } });
  expect(written.systems[0].sprite).toEqual({ texture: 'art' });
});

test('given images serve a format that names none, and go before those beside the file', async () => {
  const files = {
    'x/a.png': redPng(1),
    'y/a.png': redPng(2),
    'y/s.json': onePixelAtlas('a.png', 'coin'),
    'source/a.png': redPng(3),
  };
  const redsOf = async (origin, ...given) => (await imported(origin, files, { given })).reds;
  expect(await redsOf({ given: true }, 'x/a.png', 'y/a.png')).toEqual({ a: 1, 'a (2)': 2 });
  expect(await redsOf(named('a'), 'x/a.png')).toEqual({ 0: 1 });
  expect(await redsOf(named('coin'), 'y/s.json')).toEqual({ 0: 2 });
  expect(await redsOf({ image: [{ bytes: redPng(9) }, { named: 'a' }] }, 'x/a.png')).toEqual({ 0: 1 });
  expect((await imported({ given: true })).said).toContain('--texture');
});

test('a given image of another name replaces one that is missing, and is otherwise said to be unused', async () => {
  const files = { 'x/b.png': redPng(1), 'x/c.png': redPng(2), 'source/a.png': redPng(3) };
  expect(await imported(named('gone'), files, { given: ['x/b.png'] })).toMatchObject({
    reds: { 0: 1 },
    said: expect.stringMatching(/comes from the given "b", since "gone"/),
  });
  expect(await imported(named('a'), files, { given: ['x/b.png'] })).toMatchObject({
    reds: { 0: 3 },
    said: expect.stringContaining('No use is made of the given "b"'),
  });
  const frames = ['one', 'two'];
  const { reds, written } = await imported({ frames }, files, {
    given: ['x/b.png', 'x/c.png'],
    sprite: { frames },
  });
  expect([reds, written.systems[0].sprite]).toEqual([{ b: 1, c: 2 }, { texture: 'art' }]);
});

test('a mask that is missing or blank is said to be a point', async () => {
  const nodes = {
    mask: { kind: 'shape.mask', options: { image: 'art' } },
    spawn: { kind: 'output.spawnPosition', in: { pos: { from: 'mask.pos' } } },
  };
  const saidOf = async (origin) => (await imported(origin, {}, { nodes })).said;
  expect(await saidOf(named('gone'))).toMatch(/^The mask "art" is missing.*single point/);
  expect(await saidOf({ image: [{ bytes: onePixelPng([0, 0, 0, 0]) }] })).toContain('is blank');
  expect(await saidOf({ image: [{ bytes: redPng(255) }] })).toBe('');
});

test("another effect's texture of the same name is left alone", async () => {
  const { texture, folder } = await imported(named('a.png'), {
    'source/a.png': redPng(1),
    'out/textures/a.png': 'mine',
  });
  expect([texture.file, folder.read('out/textures/a.png')]).toEqual(['textures/a-2.png', 'mine']);
});

test('each remark is in a note on its own graph, where all of a long list shows', async () => {
  const long = Array.from({ length: 100 }, (_, at) => ({ system: 'b', message: `${at} ${'x'.repeat(90)}.` }));
  const effect = effectOf(['a', 'b', 'c'].map((id) => system({}, { id })));
  const remarks = [{ message: 'Of the whole.' }, ...long];
  const draft = await draftOf({ format: 'Test', effect, images: {}, remarks }, 'a', NO_IMAGES);
  const [a, b, c] = draft.effect.systems.map(({ notes = {} }) =>
    Object.values(notes).map(({ text }) => text),
  );
  expect([a, c]).toEqual([[expect.stringMatching(/^Imported from Test.*Of the whole\.$/s)], []]);
  expect(Math.max(...b.map(({ length }) => length))).toBeLessThanOrEqual(4_000);
  for (const { message } of long) expect(b.join()).toContain(`• ${message}`);
});

test.each([NaN, 'long'])('a conversion with a life of %s is refused', async (value) => {
  const conversion = { format: 'Test', effect: effectOf([system(life(value))]), images: {}, remarks: [] };
  await expect(draftOf(conversion, 'a', NO_IMAGES)).rejects.toThrow(/cannot play: .*life/);
});
