import { expect, test } from 'vitest';
import { frameSetOf } from '#shared/atlas/frame-set';
import { readEffect } from '#shared/document/read';
import { halved, levelLeft, levelTop } from '#shared/engine/frames/mips';
import { sheetOf } from '#shared/engine/frames/sheet';
import { sheetImageOf } from '#shared/engine/frames/sheet-image';
import { imageProblems, imageUses } from '#shared/engine/image-uses';
import { effectOf, programOf, system } from '../../support/effects';
import { imageOf, WHITE_SQUARE } from '../../support/images';
import { range } from '../../support/numbers';

const effectWith = (texture, sprite = {}) =>
  effectOf(system({}, { sprite: { texture: 'a', ...sprite } }), { textures: { a: texture } });
const IMAGES = new Map([['a.png', frameSetOf(WHITE_SQUARE)]]);

test.each([{}, { file: 'a.png', atlas: 'a.json' }])('the texture %j is refused', (texture) => {
  expect(() => readEffect(JSON.stringify(effectWith(texture)))).toThrow(/either a "file" or an "atlas"/);
});

test.each([
  [{ columns: 2, rows: 2, frames: ['3', 'row 1'] }, []],
  [{ columns: 2, rows: 2, frames: 'row1' }, [/no frame or animation "row1". Did you mean "row 1"/]],
  [{ columns: 5 }, [/cannot be cut into frames: 5×1 cells/]],
])('the warnings for %j', (cut, expected) => {
  const uses = imageUses(programOf(effectWith({ file: 'a.png', ...cut })));
  const messages = imageProblems(uses, IMAGES, new Map()).map(({ message }) => message);
  expect(messages).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
});

test('a sheet holds only the frames in use, and outlives an edit to a number', () => {
  const sheetAt = (fps) =>
    sheetOf(
      programOf(effectWith({ file: 'a.png', columns: 2, rows: 2 }, { frames: '2', fps })).systems[0],
      IMAGES,
    );
  // 2×2 texels and one beside them, each with a border.
  expect(sheetAt(1).image).toMatchObject({ width: 4 + 3, height: 4 });
  expect(sheetAt(2)).toBe(sheetAt(1));
});

test('halving an odd width shares the middle texel', () => {
  const alphas = [100, 0, 200, 0, 50];
  const { data } = halved(imageOf(5, 1, (x) => [255, 255, 255, alphas[x]]));
  expect([data[3], data[7]]).toEqual([(100 + 100) / 2.5, (100 + 50) / 2.5]);
});

test('each level of each frame is whole, and its border repeats its edge', () => {
  const images = [7, 2, 16, 33].map((side, frame) =>
    imageOf(side, 2 + ((side * 5) % 17), (x, y) => [7 * x, 13 * y, 50 * frame, 255]),
  );
  const { image, places } = sheetImageOf(images);
  const texelAt = ({ width, data }, x, y) =>
    data
      .subarray(4 * (y * width + x))
      .slice(0, 4)
      .join();
  const within = (at, side) => Math.min(Math.max(at, 0), side - 1);
  places.forEach(({ at, size, topLevel }, frame) => {
    for (let level = 0, own = images[frame]; level <= topLevel; level++, own = halved(own)) {
      const [left, top] = [at[0] + levelLeft(size[0], level), at[1] + levelTop(size[1], level)];
      const around = (read) => range(own.height + 2, (y) => range(own.width + 2, (x) => read(x - 1, y - 1)));
      expect(around((x, y) => texelAt(image, left + x, top + y))).toEqual(
        around((x, y) => texelAt(own, within(x, own.width), within(y, own.height))),
      );
    }
  });
});

test('the widest image keeps its pixels, and does without mipmaps', () => {
  const { places } = sheetImageOf([{ width: 8192, height: 4, data: new Uint8Array(8192 * 16) }]);
  expect(places).toEqual([{ at: [0, 0], size: [8192, 4], topLevel: 0 }]);
});
