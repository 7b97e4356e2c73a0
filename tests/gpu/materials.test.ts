import { expect, test } from 'vitest';
import { onEachBackend, spritesOf } from '../support/backends';
import { bornAt, effectOf, flow, from, launch, node, system, tint } from '../support/effects';
import { imageOf, pixelAt, WHITE_SQUARE } from '../support/images';
import { correlation, expectNear, HALF_FLOAT, mean, range } from '../support/numbers';

const SIDE = 128;

const channel = (pixels, part) => [...pixels.filter((_, at) => at % 4 === part)];

onEachBackend(({ play, pictureOf }) => {
  const playOn = (image, nodes, rest = {}, steps = 1, knobs = {}) =>
    play(
      effectOf(system(nodes, { ...rest, sprite: { texture: 'image', size: SIDE, ...rest.sprite } }), {
        textures: { image: { file: 'image.png' } },
        knobs,
      }),
      steps,
      { images: new Map([['image.png', image]]) },
    );
  const draw = async (...args) => pictureOf(await playOn(...args), { size: [SIDE, SIDE] });

  const dissolve = (inputs) => ({ melt: node('output.dissolve', { size: 1 / 8, softness: 0, ...inputs }) });

  test.each([0, 0.2, 0.5, 0.9, 1])('dissolving by %f removes that share', async (amount) => {
    const alphas = channel(await draw(WHITE_SQUARE, dissolve({ amount })), 3);
    expectNear(mean(alphas), 1 - amount, amount % 1 === 0 ? 0.001 : 0.02);
  });

  test('holes only grow, and a soft one fades in a straight line', async () => {
    const [early, late] = await Promise.all(
      [0.3, 0.4].map(async (amount) =>
        channel(await draw(WHITE_SQUARE, dissolve({ amount, softness: 0.5 })), 3),
      ),
    );
    // The cut moves by 0.1 × 1.5, which is 0.3 of the fade.
    const fading = range(early.length).filter((at) => early[at] < 0.99 && late[at] > 0.01);
    expect(fading.length).toBeGreaterThan(1000);
    expectNear(
      fading.map((at) => early[at] - late[at]),
      fading.map(() => 0.3),
      2 * HALF_FLOAT,
    );
    expect(late.every((alpha, at) => alpha <= early[at])).toBe(true);
  });

  test('holes of half the size have twice the outline', async () => {
    const outline = async (size) => {
      const alphas = channel(await draw(WHITE_SQUARE, dissolve({ size })), 3);
      return alphas.filter((alpha, at) => alpha > 0.5 !== alphas[at + 1] > 0.5).length;
    };
    expectNear((await outline(1 / 8)) / (await outline(1 / 4)), 2, 0.35);
  });

  test('a rim takes its colour beside the holes, and none shows before they open', async () => {
    const burning = (amount) => ({
      ...tint('#0000ff'),
      ...dissolve({ amount, edgeWidth: 0.2, edgeColor: '#ff0000' }),
    });
    expect(Math.max(...channel(await draw(WHITE_SQUARE, burning(0)), 0))).toBeLessThan(HALF_FLOAT);
    // The rim falls from 1 to 0 over a fifth of the noise's values.
    expectNear(mean(channel(await draw(WHITE_SQUARE, burning(0.5)), 0)), 0.1, 0.01);
  });

  test('each particle has its own pattern, which moves with it', async () => {
    const nodes = { ...dissolve({}), ...launch([SIDE * 60, 0]), ...bornAt([0, 0]) };
    const player = await playOn(WHITE_SQUARE, nodes, { emitter: flow(60) }, 2);
    const alphasAt = async (x) => channel(await pictureOf(player, { size: [SIDE, SIDE], center: [x, 0] }), 3);
    const [first, second] = [await alphasAt(SIDE), await alphasAt(0)];
    expect(Math.abs(correlation(first, second))).toBeLessThan(0.4);
    player.advance(1);
    expect(correlation(first, await alphasAt(2 * SIDE))).toBeGreaterThan(0.99);
  });

  const GREYS = imageOf(SIDE, 1, (column) => [2 * column, 2 * column, 2 * column, 153]);
  const RED_TO_BLUE = ['#ff0000', '#0000ff'];

  test.each([
    ['grey', {}, (grey) => grey],
    ['light', {}, (grey) => grey * 0.6],
    ['grey', { scale: 2, offset: -0.5 }, (grey) => Math.min(Math.max(2 * grey - 0.5, 0), 1)],
  ])(
    'a gradient map by %s with %j looks each texel up, and is then tinted',
    async (source, inputs, placeOf) => {
      const nodes = {
        ...tint([1, 1, 0.5, 0.5]),
        map: node('output.gradientMap', inputs, { gradient: RED_TO_BLUE, source }),
      };
      const pixels = await draw(GREYS, nodes);
      for (const column of [0, 20, 64, 100, 127]) {
        const place = placeOf((2 * column) / 255);
        expectNear(pixelAt(pixels, SIDE, column, 9), [0.3 * (1 - place), 0, 0.15 * place, 0.3], HALF_FLOAT);
      }
    },
  );

  test.each([
    ['add', 3],
    ['normal', 1],
  ])('a gradient knob drives the map, and in %s its 3 gives %i', async (blend, red) => {
    const nodes = {
      swell: node('gen.curveOverLife', { scale: 0, offset: 1 }),
      alpha: node('output.writeAlpha', { alpha: from('swell.out') }),
      map: node('output.gradientMap', {}, { gradient: { knob: 'heat' } }),
    };
    const knobs = { heat: { type: 'gradient', value: ['#000000', [3, 0.5, 0, 1]] } };
    const pixels = await draw(WHITE_SQUARE, nodes, { blend }, 1, knobs);
    expectNear(pixelAt(pixels, SIDE, 9, 9).slice(0, 3), [red, 0.5, 0], 2 * HALF_FLOAT);
  });

  test('sprites read back the same with a material and in either order', async () => {
    const read = async (nodes, rest) =>
      spritesOf(
        await playOn(WHITE_SQUARE, { ...launch([60, 0]), ...nodes }, { emitter: flow(30), ...rest }, 9),
      );
    expect(await read({ ...dissolve({}), map: node('output.gradientMap') }, { onTop: 'oldest' })).toEqual(
      await read({}),
    );
  });
});
