import { describe, expect, test } from 'vitest';
import { alphas, bake, centroid, pixelOf, square } from '../../support/baking';
import { flow, launch, life, randomLife, spray, system } from '../../support/effects';
import { expectNear } from '../../support/numbers';

const STILL = { frames: 1, fps: 30 };
const sum = (values) => values.reduce((a, b) => a + b, 0);

describe('framing', () => {
  test('the clear part of a quad takes no room', async () => {
    const data = new Uint8Array(64 * 64 * 4);
    for (let row = 28; row < 36; row++) data.fill(255, (row * 64 + 28) * 4, (row * 64 + 36) * 4);
    const { layers } = await bake(
      square('#ffffff', { size: 640 }),
      { ...STILL, size: [64, 64] },
      { image: { width: 64, height: 64, data } },
    );
    // By its quad it would be an eighth of the frame.
    expect(layers[0].boxes[0].size[0]).toBeGreaterThan(54);
  });

  test('a spark too faint to see takes no room, and the smallest that can be seen does', async () => {
    const withSpark = (alpha) =>
      bake([square('#ffffff'), square([1, 1, 1, alpha], { id: 'spark', size: 0.5, at: [300, 0] })], STILL);
    expectNear((await withSpark(0.005)).take.scale, 27 / 16, 0.1);
    expectNear((await withSpark(0.5)).take.scale, 27 / 308.25, 0.002);
  });

  test('nothing that shows is cut off', async () => {
    const puff = system(
      { ...randomLife(0.3, 0.6), ...spray(90) },
      { emitter: flow(40, { duration: 0.3 }), sprite: { size: 30 } },
    );
    const fitted = await bake(puff, { fps: 10 });
    const { scale, pivot } = fitted.take;
    const roomy = await bake(puff, {
      fps: 10,
      size: [64, 64],
      zoom: scale,
      pivot: pivot.map((share) => (share + 0.5) / 2),
    });
    for (const [index, frame] of roomy.frames.entries()) {
      const kept = alphas(fitted.frames[index]);
      const lost = alphas(frame).map((alpha, at) => {
        const [x, y] = [(at % 64) - 16, (at >> 6) - 16];
        return alpha - (x >= 0 && x < 32 && y >= 0 && y < 32 ? kept[y * 32 + x] : 0);
      });
      expect(Math.max(...lost)).toBeLessThanOrEqual(2);
    }
    expect(fitted.notes).toEqual([]);
  });

  const block = square('#ffffff', { size: 10, at: [0, -5] });

  test.each([
    [{ zoom: 2 }, { at: [6, 6], size: [20, 20] }],
    [
      { zoom: 1, pivot: [0.25, 0.75] },
      { at: [3, 14], size: [10, 10] },
    ],
    [
      { pivot: [0.5, 0.5], border: 6 },
      { at: [11, 6], size: [10, 10] },
    ],
    [
      { pivot: [0.5, 1], border: 0 },
      { at: [0, 0], size: [32, 32] },
    ],
  ])('by hand: %j', async (settings, box) => {
    const { layers, notes } = await bake(block, { ...STILL, ...settings });
    expect([layers[0].boxes[0], notes]).toEqual([box, []]);
  });

  test('what touches the edge is said, and the border stays clear', async () => {
    const { layers, notes } = await bake(block, { ...STILL, zoom: 2, pivot: [0.75, 0.5], border: 3 });
    expect(layers[0].boxes[0]).toEqual({ at: [14, 3], size: [15, 13] });
    expect(notes).toEqual([expect.stringContaining('touch the right and top edge')]);
  });

  test('an effect that shows nothing says so', async () => {
    const { take, notes } = await bake(square([1, 1, 1, 0]), STILL);
    expect([take.scale, take.pivot, notes]).toEqual([1, [0.5, 0.5], ['Nothing is visible in any frame.']]);
  });
});

describe('sampling', () => {
  const FIXED = { zoom: 1, pivot: [0.5, 0.5] };

  test('supersampling gives an edge its share of the pixel, without darkening it', async () => {
    const { frames } = await bake(square([1, 0.5, 0, 1], { size: 8.5 }), {
      ...STILL,
      ...FIXED,
      supersample: 4,
    });
    expectNear(pixelOf(frames[0], 20, 16), [255, 128, 0, 255 / 4], 1);
    expectNear(pixelOf(frames[0], 20, 20), [255, 128, 0, 255 / 16], 1);
  });

  test('motion blur draws a fast spark as an even streak with the same light', async () => {
    const spark = square('#ffffff', { size: 2, at: [-24, 0], nodes: launch([480, 0]) });
    const { frames } = await bake(spark, { frames: 1, fps: 10, ...FIXED, motionBlur: 0.5 });
    // It moves 24 px while the shutter is open, so each pixel on its way sees it for a twelfth of the time.
    expectNear(alphas(frames[0]).slice(16 * 32 + 6, 16 * 32 + 26), Array(20).fill(255 / 12), 1);
    expectNear(sum(alphas(frames[0])) / 255, 4, 0.1);
    expectNear(centroid(frames[0]), [16, 16], 0.5);
  });

  test('a blurred streak is framed whole', async () => {
    const spark = square('#ffffff', { size: 8, at: [-24, 0], nodes: launch([480, 0]) });
    const { take } = await bake(spark, { frames: 1, fps: 10, motionBlur: 1 });
    expectNear(take.scale, 27 / 56, 0.02);
  });

  test('pixel art shrinks by a whole divisor, and has only clear and solid pixels', async () => {
    const { take, frames, notes } = await bake(system(life(1), { sprite: { size: 80 } }), {
      ...STILL,
      pixelArt: true,
      supersample: 2,
    });
    expect(take.scale).toBe(1 / 3);
    expect(new Set(alphas(frames[0]))).toEqual(new Set([0, 255]));
    expect(notes).toEqual(['Pixel art is not supersampled.']);
  });
});
