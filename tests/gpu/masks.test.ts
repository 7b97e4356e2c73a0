import { expect, test } from 'vitest';
import { onEachBackend, stateOf } from '../support/backends';
import { effectOf, flow } from '../support/effects';
import { imageOf } from '../support/images';
import {
  birthsOf,
  expectAll,
  expectShare,
  facesAwayFrom,
  near,
  radiusOf,
  shapeSystem,
  TURN,
} from '../support/shapes';

onEachBackend(({ run, play, swap }) => {
  const textures = { art: { file: 'art.png' } };
  const masked = (inputs, options = {}) =>
    effectOf(shapeSystem('shape.mask', inputs, { image: 'art', ...options }), { textures });
  const maskBirths = async (image, ...mask) =>
    birthsOf(await run(masked(...mask), 1, { images: new Map([['art.png', image]]) }));

  test.each([
    ['alpha', (strength) => [0, 0, 0, strength]],
    ['brightness', (strength) => [strength, strength, strength, 255]],
  ])('a mask weighs its pixels by %s, and keeps its proportions', async (_, colorOf) => {
    const image = imageOf(4, 2, (column, row) =>
      colorOf(
        [
          [255, 0, 0, 85],
          [10, 0, 170, 0],
        ][row][column],
      ),
    );
    const all = await maskBirths(image, { width: 80, offset: [100, 0] });
    const inPixel =
      (column, row) =>
      ({ x, y }) =>
        near(x, 70 + 20 * column, 10.01) && near(y, 20 * row - 10, 10.01);
    expectAll(all, (birth) => [inPixel(0, 0), inPixel(3, 0), inPixel(2, 1)].some((holds) => holds(birth)));
    expectShare(all, inPixel(0, 0), 3 / 6);
    expectShare(all, inPixel(3, 0), 1 / 6);
    expectShare(all, ({ x }) => x < 65, 1 / 8);
    expectAll(all, facesAwayFrom(100, 0));
  });

  test('a large mask, which is averaged down, keeps its place and its weights', async () => {
    const image = imageOf(900, 450, (column, row) => [0, 0, 0, column < 300 ? 255 : row < 150 ? 51 : 0]);
    const all = await maskBirths(image, { width: 90 });
    expectAll(all, ({ x, y }) => near(x, 0, 45.01) && near(y, 0, 22.51) && (x < -14.8 || y < -7.3));
    expectShare(all, ({ x }) => x < -15, (300 * 450) / (300 * 450 + (600 * 150) / 5));
  });

  test("a mask's edge is uniform by length, and faces out of the shape and into its holes", async () => {
    const image = imageOf(128, 128, (column, row) => {
      const radius = Math.hypot(column - 63.5, row - 63.5);
      return [0, 0, 0, Math.round(255 * Math.min(Math.max(20.5 - Math.abs(radius - 40), 0), 1))];
    });
    const all = await maskBirths(image, { width: 128 }, { fill: 'edge' });
    const outwardness = (birth) => (birth.x * birth.dx + birth.y * birth.dy) / radiusOf(birth);
    expectAll(all, (birth) =>
      [
        [60, 1],
        [20, -1],
      ].some(([radius, way]) => near(radiusOf(birth), radius, 3) && near(outwardness(birth), way, 0.1)),
    );
    expectShare(all, (birth) => radiusOf(birth) < 40, 1 / 4);
    expectShare(all, ({ x, y }) => Math.abs(y) < x * Math.tan(TURN / 16), 1 / 8);
  });

  test('a mask that arrives or changes while the effect plays is used for the next births', async () => {
    const effect = effectOf(shapeSystem('shape.mask', {}, { image: 'art' }, flow(600)), { textures });
    const half = (side) =>
      new Map([['art.png', imageOf(2, 1, (column) => [0, 0, 0, column === side ? 255 : 0])]]);
    const player = await play(effect, 1);
    for (const side of [0, 1]) {
      await swap(player, effect, half(side));
      player.advance(1);
    }
    const sides = birthsOf(await stateOf(player)).map(({ x }) => (Math.abs(x) < 1e-4 ? 0 : Math.sign(x)));
    expect(sides).toEqual([0, -1, 1].flatMap((side) => Array(10).fill(side)));
  });
});
