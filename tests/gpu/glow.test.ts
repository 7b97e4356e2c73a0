import { expect, test } from 'vitest';
import { toStraightAlpha } from '#shared/bake/picture';
import { onEachBackend } from '../support/backends';
import { bake, mostAlphaWithin } from '../support/baking';
import { effectOf, system, tint } from '../support/effects';
import { laidOver, pixelAt, WHITE_SQUARE } from '../support/images';
import { expectNear, mean, range } from '../support/numbers';

const images = new Map([['white.png', WHITE_SQUARE]]);
const square = (color, glow, { blend = 'add', size = 16, ...rest } = {}) =>
  effectOf(system(tint(color), { blend, sprite: { size, texture: 'white' } }), {
    textures: { white: { file: 'white.png' } },
    glow,
    ...rest,
  });

/** The share of a Gaussian about `x` that lies between -8 and 8. */
const within = (x, sigma) =>
  (16 * mean(range(400, (at) => Math.exp(-0.5 * ((x + 8 - (at + 0.5) / 25) / sigma) ** 2)))) /
  (sigma * Math.sqrt(2 * Math.PI));
/** A 16 px square of light 1, blurred by two Gaussians of a ninth and a third of the radius. */
const haloAt = (x, y, radius) =>
  mean([radius / 9, radius / 3].map((sigma) => within(x, sigma) * within(y, sigma)));

onEachBackend(({ backend, draw }) => {
  test.each([0.5, 1, 2.25, 4])(
    'at a zoom of %f, the light above the threshold spreads as the maths says',
    async (scale) => {
      const side = 128 * scale;
      const effect = square(
        [3, 1.5, 0, 1],
        { strength: 0.8, radius: { knob: 'reach' }, threshold: 1 },
        { knobs: { reach: { type: 'f32', value: 45 } } },
      );
      const pixels = await draw(effect, { size: [side, side], scale }, { images });
      for (const away of [0, 6, 12, 20, 30, 50]) {
        const offset = Math.floor(away * scale);
        const halo = 0.8 * 2 * haloAt((offset + 0.5) / scale, 0.5 / scale, 45);
        const red = halo + (away < 8 ? 3 : 0);
        // The blur runs on a smaller picture, which is then stretched in straight lines.
        expectNear(
          pixelAt(pixels, side, side / 2 + offset, side / 2),
          [red, red / 2, 0, 0],
          0.03 * halo + 0.004,
        );
      }
    },
  );

  test('nothing at or under the threshold glows', async () => {
    const view = { size: [65, 63], background: [0.2, 0.3, 0.4, 0.5] };
    const [plain, glowing] = await Promise.all(
      [undefined, { strength: 5, threshold: 1 }].map((glow) =>
        draw(square([1, 1, 1, 0.7], glow, { blend: 'normal' }), view, { images }),
      ),
    );
    expectNear(glowing, plain, 0.002);
  });

  test.each(['normal', 'add', 'screen', 'multiply'])(
    'with %s blending, the glow is the same on any backdrop',
    async (blend) => {
      const glowOn = async (background) => {
        const [plain, glowing] = await Promise.all(
          [0, 1].map((strength) =>
            draw(
              square([0.9, 0.3, 0.1, 0.8], { strength, threshold: 0 }, { blend }),
              { size: [64, 64], background },
              { images },
            ),
          ),
        );
        return glowing.map((value, at) => value - plain[at]);
      };
      const onBlack = await glowOn([0, 0, 0, 1]);
      expectNear(
        pixelAt(onBlack, 64, 44, 32)[0],
        blend === 'multiply' ? 0 : 0.72 * haloAt(12.5, 0.5, 32),
        0.004,
      );
      expectNear(await glowOn([1, 0.8, 0.6, 1]), onBlack, 0.004);
    },
  );

  test('a transparent picture laid over black equals the render on black', async () => {
    const effect = square([4, 2, 0.5, 1], { strength: 1 });
    const [clear, black] = await Promise.all(
      [0, 1].map(async (alpha) =>
        toStraightAlpha(
          await draw(effect, { size: [96, 96], background: [0, 0, 0, alpha] }, { images }),
          [96, 96],
        ),
      ),
    );
    expectNear(pixelAt(clear.data, 96, 66, 48)[3], 255 * 3.5 * haloAt(18.5, 0.5, 32), 2);
    expectNear(laidOver(clear, [0, 0, 0]), laidOver(black, [0, 0, 0]), 1);
  });

  test('an export frames the whole glow', async () => {
    const effect = square([8, 8, 8, 1], { strength: 2, radius: 20 });
    const { take, frames } = await bake(effect, { size: [64, 64], frames: 1, fps: 30 }, { backend });
    // It ends where the light falls below 2 of 255, which is short of the 1.2 radii that it may reach.
    const reachPx = range(320, (at) => at / 10).find((x) => 2 * 7.5 * haloAt(x, 0, 20) < 2 / 255);
    expectNear(29.5 / take.scale, reachPx + 0.5, 1);
    expect(mostAlphaWithin(frames, 2)).toBe(0);
    expect(mostAlphaWithin(frames, 12)).toBeGreaterThan(0);
  });
});
