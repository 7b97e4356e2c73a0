import { expect, test } from 'vitest';
import { encodePicture } from '#shared/light';
import { onEachBackend } from '../support/backends';
import { effectOf, node, system, tint } from '../support/effects';
import { imageOf, pixelAt, WHITE_SQUARE } from '../support/images';
import { expectNear } from '../support/numbers';

/** IEC 61966-2-1. */
const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
/** A 16-bit float has 11 bits, and a colour is rounded to one more than once. */
const TOLERANCE = 0.002;

const images = new Map([
  ['white.png', WHITE_SQUARE],
  ['rust.png', imageOf(4, 4, () => [200, 100, 8, 102])],
  ['grey.png', imageOf(4, 4, () => [102, 102, 102, 255])],
  ['checks.png', imageOf(64, 64, (x, y) => ((x + y) % 2 ? [255, 255, 255, 255] : [0, 0, 0, 255]))],
]);
const square = (nodes, { texture = 'white', blend, light = 'linear', glow } = {}) =>
  effectOf(system(nodes, { blend, sprite: { size: 16, texture: 'it' } }), {
    textures: { it: { file: `${texture}.png` } },
    light,
    glow,
  });
const middleOf = (pixels) => pixelAt(pixels, 32, 16, 16);

onEachBackend(({ draw, play, swap, pictureOf }) => {
  const middle = async (effect, background = [0, 0, 0, 0]) =>
    middleOf(await draw(effect, { background }, { images }));

  test('white at alpha 0.5 over black shows as 188', async () => {
    const pixels = await draw(square(tint([1, 1, 1, 0.5])), { background: [0, 0, 0, 1] }, { images });
    const shown = middleOf(encodePicture(pixels, 'linear'));
    expect(shown.map((value) => Math.round(255 * value))).toEqual([188, 188, 188, 255]);
  });

  test.each([
    ['normal', (color, behind) => 0.4 * color + 0.6 * behind],
    ['add', (color, behind) => 0.4 * color + behind],
    ['screen', (color, behind) => 1 - (1 - 0.4 * color) * (1 - behind)],
    ['multiply', (color, behind) => behind * (0.4 * color + 0.6)],
  ])('tint, texture and backdrop are decoded for %s blending', async (blend, over) => {
    const [color, behind] = [
      [0.9, 0.7, 0.5],
      [0.3, 0.5, 0.8],
    ];
    const expected = [200, 100, 8].map((byte, at) =>
      over(linear(byte / 255) * linear(color[at]), linear(behind[at])),
    );
    expectNear(
      await middle(square(tint([...color, 1]), { texture: 'rust', blend }), [...behind, 1]),
      [...expected, 1],
      TOLERANCE,
    );
  });

  test('a channel above 1 is that many times white', async () => {
    expectNear(
      await middle(square(tint([8, 1, 0.5, 1]), { blend: 'add' })),
      [8, 1, linear(0.5), 0],
      TOLERANCE,
    );
  });

  test('a mipmap of black and white holds half of the light', async () => {
    // A mipmap is stored in bytes, whose step is 0.006 here.
    expectNear(await middle(square({}, { texture: 'checks' })), [0.5, 0.5, 0.5, 1], 0.005);
  });

  test('a gradient map gives an opaque texel the colour that it has in sRGB', async () => {
    const nodes = { map: node('output.gradientMap') };
    const stored = await middle(square(nodes, { texture: 'grey', light: 'srgb' }));
    const alpha = stored[3];
    const expected = stored.slice(0, 3).map((value) => linear(value / alpha) * alpha);
    expectNear(await middle(square(nodes, { texture: 'grey' })), [...expected, alpha], TOLERANCE);
  });

  test("the glow's threshold is a stored brightness, and the backdrop does not glow", async () => {
    const beside = async (grey) => {
      const effect = square(tint([grey, grey, grey, 1]), {
        glow: { strength: 4, radius: 20, threshold: 0.5 },
      });
      return pixelAt(await draw(effect, { background: [0.8, 0.8, 0.8, 1] }, { images }), 32, 25, 16)[0];
    };
    expectNear([await beside(0.48)], [linear(0.8)], TOLERANCE);
    expect(await beside(0.6)).toBeGreaterThan(linear(0.8) + 0.02);
  });

  test('a change of light shows on the particles that are alive', async () => {
    const inLight = (light) => square({}, { texture: 'grey', light });
    const player = await play(inLight('srgb'), 1, { images });
    for (const [light, grey] of [
      ['linear', linear(0.4)],
      ['srgb', 0.4],
    ]) {
      await swap(player, inLight(light), images);
      expectNear(middleOf(await pictureOf(player)), [grey, grey, grey, 1], TOLERANCE);
    }
  });
});
