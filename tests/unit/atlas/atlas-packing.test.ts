import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { occupancyOf, packAtlas } from '#shared/atlas/pack';
import { DEFAULT_PACK_SETTINGS } from '#shared/atlas/pack-settings';
import { sliceGrid, sliceIslands } from '#shared/atlas/slice';
import { unpackAtlas } from '#shared/atlas/unpack';
import { imageOf, pixelAt } from '../../support/images';
import { range } from '../../support/numbers';
import { visible } from '../support/pixels';

const [CLEAR, RED, BLUE] = [
  [0, 0, 0, 0],
  [255, 0, 0, 255],
  [0, 0, 255, 255],
];
const TIGHT = { ...DEFAULT_PACK_SETTINGS, padding: 0, extrude: 0 };

const pack = (images, settings = {}, options = {}) =>
  packAtlas(
    { frames: images.map((image, index) => ({ name: `f${index}`, image })), animations: [] },
    { ...TIGHT, ...settings },
    options,
  );
const solid = (width, height, color = RED) => imageOf(width, height, () => color);
const inset = (side, left, top, inner) =>
  imageOf(side, side, (x, y) => (x >= left && x < left + inner && y >= top && y < top + inner ? RED : CLEAR));
/** A picture from rows of letters, in which a dot is clear and a letter's code is its red. */
const drawn = (...rows) =>
  imageOf(rows[0].length, rows.length, (x, y) =>
    rows[y][x] === '.' ? CLEAR : [rows[y].charCodeAt(x), 0, 0, 255],
  );

describe('packing', () => {
  test('extrusion copies the trimmed edge: a red 8×8 in a clear 16×16 gives a 12×12 block', () => {
    const { pages, regions } = pack([inset(16, 3, 5, 8)], { extrude: 2 });
    expect(pages).toEqual([solid(12, 12)]);
    expect(regions).toMatchObject([{ at: [2, 2], size: [8, 8], offset: [3, 5], sourceSize: [16, 16] }]);
  });

  test.each([
    ['clockwise', drawn('da', 'eb', 'fc')],
    ['counterclockwise', drawn('cf', 'be', 'ad')],
  ])('a frame that fits only turned is stored turned %s', (turn, page) => {
    expect(pack([drawn('abc', 'def')], { rotate: true, maxSize: [2, 3] }, { turn }).pages).toEqual([page]);
  });

  test('a frame too large for a page is an error that names it', () => {
    const settings = { rotate: true, maxSize: [4, 100], extrude: 1 };
    expect(() => pack([solid(1, 1), solid(3, 1)], settings, { turn: 'none' })).toThrow(
      /"f1" needs 5×3.*4×100/,
    );
  });

  test('frames that are equal once trimmed are stored once, and an empty one keeps a pixel', () => {
    const images = [inset(8, 0, 0, 4), inset(9, 3, 2, 4), solid(5, 5, CLEAR)];
    const { regions } = pack(images);
    expect(regions[1]).toMatchObject({ at: regions[0].at, offset: [3, 2] });
    expect(regions[2]).toMatchObject({ size: [1, 1], sourceSize: [5, 5] });
    expect(new Set(pack(images, { merge: false }).regions.map(({ at }) => at.join())).size).toBe(3);
  });

  test('bleeding gives clear pixels the nearest colour, and leaves them clear', () => {
    const image = imageOf(6, 1, (x) => [RED, CLEAR, CLEAR, CLEAR, CLEAR, BLUE][x]);
    expect([...pack([image]).pages[0].data].slice(4, 20)).toEqual([
      255, 0, 0, 0, 255, 0, 0, 0, 0, 0, 255, 0, 0, 0, 255, 0,
    ]);
    expect(pack([image], { bleed: false }).pages).toEqual([image]);
  });

  test('a scaled copy averages by alpha, so that invisible colour tints nothing', () => {
    const image = imageOf(4, 2, (x) => [RED, [0, 255, 0, 0], BLUE, RED][x]);
    const { pages, regions, scale } = pack([image], {}, { scale: 0.5 });
    expect([...pages[0].data]).toEqual([255, 0, 0, 128, 128, 0, 128, 255]);
    expect([scale, regions[0].sourceSize]).toEqual([0.5, [2, 1]]);
  });

  test('equal squares fill their pages exactly, and the last is no larger than it needs', () => {
    const atlas = pack(
      range(20, (index) => solid(16, 16, [index, 0, 0, 255])),
      { maxSize: [64, 64], powerOfTwo: true },
    );
    expect(atlas.pages.map(({ width, height }) => [width, height])).toEqual([
      [64, 64],
      [32, 32],
    ]);
    expect([occupancyOf(atlas, 0), occupancyOf(atlas, 1)]).toEqual([1, 1]);
  });

  const anyImage = fc
    .record({
      width: fc.integer({ min: 1, max: 14 }),
      height: fc.integer({ min: 1, max: 14 }),
      salt: fc.nat(99),
      rim: fc.nat(3),
    })
    .map(({ width, height, salt, rim }) =>
      imageOf(width, height, (x, y) =>
        x < rim || y < rim ? CLEAR : [x * 9, y * 9, salt, (x * y * 37 + salt) % 256],
      ),
    );
  const anySettings = fc.record({
    ...Object.fromEntries(
      ['trim', 'bleed', 'merge', 'rotate', 'powerOfTwo'].map((name) => [name, fc.boolean()]),
    ),
    padding: fc.nat(3),
    extrude: fc.nat(2),
    maxSize: fc.tuple(fc.integer({ min: 32, max: 90 }), fc.integer({ min: 32, max: 90 })),
  });

  test('with any settings, nothing is lost, frames keep their distance, and pages keep their limits', () => {
    const anyTurn = fc.constantFrom('none', 'clockwise', 'counterclockwise');
    fc.assert(
      fc.property(
        fc.array(anyImage, { maxLength: 40, size: 'max' }),
        anySettings,
        anyTurn,
        (images, settings, turn) => {
          const atlas = pack(images, settings, { turn });
          expect(unpackAtlas(atlas).map(({ image }) => visible(image))).toEqual(images.map(visible));

          const boxes = atlas.regions.map(({ page, at, size, turn: turned }) => ({
            page,
            at,
            size: turned === 'none' ? size : size.toReversed(),
          }));
          const gap = settings.padding + 2 * settings.extrude;
          const isBefore = (a, b) => [0, 1].some((axis) => a.at[axis] + a.size[axis] + gap <= b.at[axis]);
          const isApart = (a, b) =>
            a.page !== b.page || `${a.at}` === `${b.at}` || isBefore(a, b) || isBefore(b, a);
          expect(boxes.every((a) => boxes.every((b) => isApart(a, b)))).toBe(true);
          for (const { width, height } of atlas.pages) {
            expect(width <= settings.maxSize[0] && height <= settings.maxSize[1]).toBe(true);
            if (settings.powerOfTwo) expect(Math.log2(width * height) % 1).toBe(0);
          }
        },
      ),
      { seed: 1, numRuns: 150 },
    );
  });
});

describe('slicing', () => {
  const images = (frames) => frames.map(({ image }) => image);

  test('a grid with a margin and spacing', () => {
    const sheet = drawn('.......', '.ab.cd.', '.......', '.ef.gh.', '.......');
    expect(images(sliceGrid(sheet, { columns: 2, rows: 2, margin: 1, spacing: 1 }))).toEqual(
      ['ab', 'cd', 'ef', 'gh'].map((row) => drawn(row)),
    );
    expect(() => sliceGrid(sheet, { columns: 8 })).toThrow(/8×1 cells.*7×5/);
  });

  test('cells do not drift where the pixels do not divide evenly', () => {
    const sheet = imageOf(1024, 1, (x) => [x >> 2, 0, 0, 255]);
    expect(pixelAt(sliceGrid(sheet, { columns: 10 })[9].image.data, 102, 0, 0)[0]).toBe(921 >> 2);
  });

  test('islands come in reading order, join at corners, and hold nothing of their neighbours', () => {
    const sheet = drawn('....b..', 'a...b.c', '.a..b..', '....bbb', '.......', 'd......');
    expect(images(sliceIslands(sheet))).toEqual([
      drawn('a.', '.a'),
      drawn('b..', 'b..', 'b..', 'bbb'),
      drawn('c'),
      drawn('d'),
    ]);
  });

  test('a clear image, and one of countless specks, are refused', () => {
    expect(() => sliceIslands(solid(3, 3, CLEAR))).toThrow(/no islands/);
    expect(() => sliceIslands(imageOf(140, 140, (x, y) => (x % 2 || y % 2 ? CLEAR : RED)))).toThrow(
      /4,096 islands/,
    );
  });
});
