import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ATLAS_FORMATS, writeAtlas } from '#shared/atlas/formats/index';
import { DEFAULT_PACK_SETTINGS } from '#shared/atlas/pack-settings';
import { readAtlasFile } from '../../../electron/host/atlas-files';
import { imageOf } from '../../support/images';
import { visible } from '../support/pixels';
import { tempFolder } from '../../support/temp-folder';

const SEED = 5;

/** Noise inside a clear rim that differs on each side. Few seeds, so that some frames are equal. */
const image = fc
  .record({
    size: fc.tuple(fc.integer({ min: 0, max: 14 }), fc.integer({ min: 1, max: 14 })),
    rim: fc.array(fc.nat(3), { minLength: 4, maxLength: 4 }),
    seed: fc.nat(2),
  })
  .map(({ size: [width, height], rim: [left, top, right, bottom], seed }) =>
    imageOf(left + width + right || 1, top + height + bottom, (x, y) => {
      if (x < left || y < top || x >= left + width || y >= top + height) return [0, 0, 0, 0];
      return [x * 13 + 1, y * 11 + 2, seed * 90, [255, 1, 0, 128, 255][(x * x + y * 3 + seed) % 5]];
    }),
  );

const name = fc.oneof(
  fc.constantFrom(
    'walk_0',
    'walk_01',
    'walk_10',
    '10',
    '2',
    'a/b.png',
    '../up',
    'constructor',
    '#1',
    '&amp;',
  ),
  fc
    .string({ unit: fc.constantFrom(...'aB_7 .,/\\<>&"\'{}]é火🔥'), minLength: 1 })
    .filter((text) => text === text.trim()),
);
const share = fc.nat(8).map((eighths) => eighths / 8);
const frames = fc.uniqueArray(fc.record({ name, image, pivot: fc.tuple(share, share) }), {
  selector: (frame) => frame.name,
  minLength: 1,
  maxLength: 12,
});
const settings = fc.record({
  trim: fc.boolean(),
  padding: fc.nat(3),
  extrude: fc.nat(2),
  bleed: fc.boolean(),
  merge: fc.boolean(),
  rotate: fc.boolean(),
  powerOfTwo: fc.boolean(),
  maxSize: fc.constantFrom([32, 32], [32, 64], [256, 256]),
  scales: fc.constant([1]),
});

const byName = (all, valueOf) => new Map(all.map((one) => [one.name, valueOf(one)]));

async function roundTrip(set, packSettings, format) {
  const folder = tempFolder();
  const written = writeAtlas(set, { ...DEFAULT_PACK_SETTINGS, ...packSettings }, format.name, 'sheet');
  for (const { path, bytes } of written.files) folder.write(path, bytes);
  return { written, folder, read: await readAtlasFile(folder.path(`sheet${format.extension}`)) };
}

const dot = (red) => imageOf(2, 2, () => [red, 0, 0, 255]);
const named = (names) => names.map((name, at) => ({ name, image: dot(at) }));

describe.each(ATLAS_FORMATS)('$name', (format) => {
  test('packing and then unpacking loses nothing, and the same input gives the same bytes', async () => {
    const property = fc.asyncProperty(frames, settings, async (frames, settings) => {
      const set = { frames, animations: [{ name: 'back', frames: [...frames.keys()].reverse() }] };
      const { written, read } = await roundTrip(set, settings, format);
      const picture = (frame) => visible(frame.image);
      expect(byName(read.frames, picture)).toEqual(byName(frames, picture));
      expect(read.warnings).toEqual([]);
      if (format.holdsPivots) {
        const pivot = (frame) => frame.pivot.map((value) => value.toFixed(5));
        expect(byName(read.frames, pivot)).toEqual(byName(frames, pivot));
      }
      if (format.holdsAnimations) {
        const played = read.animations.map((animation) => animation.frames.map((at) => read.frames[at].name));
        expect(played).toEqual([frames.map((frame) => frame.name).reverse()]);
      }
      const again = writeAtlas(structuredClone(set), settings, format.name, 'sheet');
      const contents = ({ files }) =>
        files.map(({ path, bytes }) => [path, Buffer.from(bytes).toString('hex')]);
      expect(contents(again)).toEqual(contents(written));
    });
    await fc.assert(property, { seed: SEED, numRuns: 60 });
  });

  test('a name that it cannot spell is changed aloud, and breaks nothing', async () => {
    const names = [
      'a:b',
      'a_b',
      'x\nbounds:0,0,1,1',
      '\n',
      '',
      ' pad ',
      '__proto__',
      'nul\0',
      '\ud800',
      'cr\r',
      ']]>',
      '\ufffd',
      'tab\t',
    ];
    const { written, read } = await roundTrip({ frames: named(names), animations: [] }, {}, format);
    const nameOfDot = new Map(read.frames.map(({ name, image }) => [image.data[0], name]));
    expect(nameOfDot.size).toBe(names.length);
    expect(nameOfDot.get(1)).toBe('a_b');
    names.forEach((name, at) => {
      if (nameOfDot.get(at) === name) return;
      expect(written.notes.join()).toContain(
        `${JSON.stringify(name)} is written as ${JSON.stringify(nameOfDot.get(at))}`,
      );
    });
  });

  test('numbered frames still play in order, and what is lost is said', async () => {
    const frames = named(['run_10', 'run_9', 'idle']).map((frame) => ({ ...frame, pivot: [0, 1] }));
    const animations = [
      { name: 'run', frames: [1, 0], durationsSec: [0.25, 0.5] },
      { name: 'mixed', frames: [2, 0] },
    ];
    const { written, read } = await roundTrip({ frames, animations }, {}, format);
    const [run] = read.animations;
    expect([run.name, ...run.frames.map((at) => read.frames[at].name)]).toEqual(['run', 'run_9', 'run_10']);
    expect(run.durationsSec).toEqual(format.holdsAnimations ? [0.25, 0.5] : undefined);
    expect(/"mixed" is left out/.test(written.notes.join())).toBe(!format.holdsAnimations);
    expect(/no pivots/.test(written.notes.join())).toBe(!format.holdsPivots);
  });
});

test.each(['libgdx', 'libgdx-legacy'])('%s names an animation that it cannot number', async (name) => {
  const frames = named(['walk_1', 'walk_2', 'coin_1.png', 'coin_2.png']);
  const animations = [
    { name: 'walk', frames: [0, 1] },
    { name: 'coin', frames: [2, 3] },
  ];
  const format = ATLAS_FORMATS.find((known) => known.name === name);
  const { written, read } = await roundTrip({ frames, animations }, {}, format);
  expect(read.animations.map((animation) => animation.name)).toEqual(['walk']);
  expect(written.notes).toEqual([expect.stringContaining('"coin" is left out')]);
});

test('the Phaser export has no rotated frame, whatever the setting', async () => {
  // The bars share a page this low only if one of them is turned.
  const bars = [imageOf(30, 4, () => [9, 0, 0, 255]), imageOf(4, 30, () => [0, 9, 0, 255])];
  const set = { frames: bars.map((image, at) => ({ name: `bar${at}`, image })), animations: [] };
  const textIn = async (name) => {
    const format = ATLAS_FORMATS.find((known) => known.name === name);
    const settings = { rotate: true, maxSize: [32, 32], padding: 0, extrude: 0 };
    return (await roundTrip(set, settings, format)).folder.read('sheet.json');
  };
  expect(await textIn('json-array')).toMatch(/"rotated": ?true/);
  expect(await textIn('phaser')).not.toMatch(/"rotated": ?true/);
});

test('scaled copies get names of their own, and images come before data', () => {
  const settings = { ...DEFAULT_PACK_SETTINGS, scales: [1, 2] };
  const { files } = writeAtlas({ frames: named(['a']), animations: [] }, settings, 'pixi', 'fx');
  expect(files.map(({ path }) => path)).toEqual(['fx.png', 'fx@2x.png', 'fx.json', 'fx@2x.json']);
  const { frames, meta } = JSON.parse(new TextDecoder().decode(files[3].bytes));
  expect([frames.a.sourceSize, meta.scale, meta.image]).toEqual([{ w: 4, h: 4 }, '2', 'fx@2x.png']);
});
