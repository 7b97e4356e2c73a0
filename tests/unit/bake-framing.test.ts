import { describe, expect, test } from 'vitest';
import { bakeClip } from '#shared/bake/bake-clip';
import { fitBudget } from '#shared/bake/budget';
import { createCrewMember } from '#shared/bake/crew-member';
import { footprintOf } from '#shared/bake/footprint';
import { planTake } from '#shared/bake/plan-take';
import { playing, seek } from '#shared/bake/reel';
import { reelOf, stepOfFrame, viewOf } from '#shared/bake/take';
import { CpuBackend } from '#shared/engine/cpu/cpu-backend';
import { loadInThisThread } from '../../electron/cli/load-code';
import { alphas, bake, centroid, pixelOf, PLAIN, reelOn, square } from '../support/baking';
import { bornAt, flow, launch, life, randomLife, spray, system } from '../support/effects';
import { expectNear, range } from '../support/numbers';
import { newCpuBackend } from './support/cpu';
import { afterTasks, unorderedCrew } from './support/unordered-crew';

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

describe('budgets', () => {
  const twoSeconds = { frames: 60, lengthSec: 2, sheets: 1 };

  test('a footprint counts each cell and each sheet', () => {
    expect(footprintOf({ frames: 12, size: [64, 64] }, 2)).toEqual({
      grid: { columns: 4, rows: 3 },
      sheetSize: [256, 192],
      bytes: 2 * 256 * 192 * 4,
    });
    expect(footprintOf({ frames: 5, size: [4096, 4096] })).toBeUndefined();
  });

  test.each([
    [{ pageSize: [2048, 2048] }, { frames: 16 }, { frames: 16, size: [512, 512] }],
    [{ pageSize: [1024, 1024] }, { size: [256, 256] }, { frames: 16, size: [256, 256] }],
    [{ memoryMiB: 1 }, { frames: 16 }, { frames: 16, size: [128, 128] }],
    [{ memoryMiB: 3 }, { size: [256, 256] }, { frames: 12, size: [256, 256] }],
    [{ memoryMiB: 100 }, {}, { frames: 60, size: [256, 256] }],
  ])('%j with %j', (budget, settings, expected) => {
    expect(fitBudget(budget, { ...twoSeconds, frames: settings.frames ?? 60 }, settings)).toEqual(expected);
  });

  test.each([256, 512, 1000, 2048, 4096])(
    'left to itself, it fills a page of %i with a full grid',
    (side) => {
      const clip = fitBudget({ pageSize: [side, side] }, twoSeconds, {});
      const { grid, sheetSize } = footprintOf(clip);
      expect(grid.columns * grid.rows).toBe(clip.frames);
      expect(Math.max(...sheetSize)).toBeLessThanOrEqual(side);
      expect(sheetSize[0] * sheetSize[1]).toBeGreaterThan(0.75 * side * side);
    },
  );

  test('what is fixed by hand and does not fit is refused', () => {
    const fixed = { frames: 60, size: [256, 256] };
    expect(() => fitBudget({ memoryMiB: 8 }, twoSeconds, fixed)).toThrow(
      '60 frames of 256×256 cannot fit 8 MiB',
    );
  });

  test('a bake keeps its length, counts two sheets twice, and says what it chose', async () => {
    const settings = { size: [16, 16], alpha: 'twoSheets', budget: { memoryMiB: 12 / 1024 } };
    const { take, frames, notes } = await bake(system(life(1.5)), settings);
    expect([take.frames, take.fps, frames.length]).toEqual([6, 4, 6]);
    expect(notes).toEqual([expect.stringContaining('6 frames of 16×16 at 4 a second on 2 sheets of 48×32')]);
  });
});

describe('the flow of frames', () => {
  const puff = system({ ...randomLife(0.5, 1), ...spray(40), ...bornAt([5, 0]) }, { emitter: flow(20.2) });

  function crewOf(size, calls = []) {
    const crew = unorderedCrew(size, calls);
    return { crew, backend: new CpuBackend(loadInThisThread, crew) };
  }

  test('a crew gives the same bytes in the same order', async () => {
    const settings = { fps: 2, motionBlur: 0.1, supersample: 2 };
    const bytesOf = ({ frames }) => frames.map(({ data }) => data.toString('hex'));
    expect(bytesOf(await bake(puff, settings, crewOf(3)))).toEqual(bytesOf(await bake(puff, settings)));
  });

  test('drawing waits for a slow writer, and stops when it fails', async () => {
    const calls = [];
    const { crew, backend } = crewOf(2, calls);
    let written = 0;
    const onFrame = async () => {
      // The crew answers within two, so it has time to run ahead.
      await afterTasks(20);
      if (++written === 5) throw new Error('The disk is full.');
    };
    const job = { reel: reelOn(backend, puff), settings: { size: [8, 8] }, drawings: [PLAIN], crew, onFrame };
    await expect(bakeClip({ ...job, onTake: () => calls.splice(0) })).rejects.toThrow('disk is full');
    expect(calls.filter(([name]) => name === 'paint').length).toBeLessThanOrEqual(5 + 2 * crew.concurrency);
  });

  test("a thread is sent an effect's image once, and lets it go for the next effect's", async () => {
    const member = createCrewMember();
    const calls = [];
    const means = crewOf(1, calls);
    for (const subject of [square('#ffffff'), system(), square('#ffffff')])
      await bake(subject, { frames: 2, fps: 30 }, means);
    const paints = calls.filter(([name]) => name === 'paint').map(([, ...args]) => args);
    expect(paints.filter(([, , [order]]) => order.newImage)).toHaveLength(3);
    for (const args of paints) member.paint(...args);
    expect(() => member.paint(...paints[1])).toThrow(/an image/);
  });

  test('a take alone is enough to draw any frame live', async () => {
    const backend = newCpuBackend();
    const [reel, settings] = [reelOn(backend, puff), { fps: 7, size: [32, 32] }];
    const take = await planTake({ reel, settings, drawings: [PLAIN] });
    const baked = await bake(puff, settings);
    expect(take).toEqual(baked.take);
    const target = backend.createTarget(...take.size);
    await playing(reelOf(reel, take), async (player) =>
      player.draw(target, { ...viewOf(take), lag: await seek(player, stepOfFrame(take, 3)) }),
    );
    const live = await target.read();
    expectNear(
      alphas(baked.frames[3]),
      range(32 * 32, (pixel) => 255 * live[4 * pixel + 3]),
      2,
    );
  });
});
