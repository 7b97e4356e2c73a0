import { expect, onTestFinished, test, vi } from 'vitest';
import { bakeClip } from '#shared/bake/bake-clip';
import { gpu, onEachBackend } from '../support/backends';
import {
  alphas,
  ANY_BLEND,
  bake as bakeOn,
  centroid,
  distance,
  drawnOver,
  pixelOf,
  reelOn,
  square,
} from '../support/baking';
import {
  burst,
  effectOf,
  flow,
  force,
  from,
  launch,
  life,
  node,
  once,
  randomLife,
  spray,
  system,
} from '../support/effects';
import { WHITE_SQUARE } from '../support/images';
import { expectNear, range } from '../support/numbers';

// What drawing has a part in. The rules of timing, framing and sheets are in tests/unit/bake-*.test.ts.
onEachBackend(({ backend, draw }) => {
  const bake = (subject, settings, rest) => bakeOn(subject, settings, { backend, ...rest });
  const STILL = { frames: 1, fps: 30 };

  test('soft edges keep their colour', async () => {
    const { frames, take, notes } = await bake(square([1, 1, 1, 0.5]), STILL);
    expectNear(pixelOf(frames[0], 16, 16), [255, 255, 255, 128], 1);
    expect([take.content, notes]).toEqual(['normal', []]);
  });

  test('smoke and glow share a premultiplied sheet, which shows as the preview does', async () => {
    const systems = [square([0, 0, 0, 0.5]), square([0.4, 0.2, 0, 1], { id: 'glow', blend: 'add' })];
    const { layers, frames } = await bake(systems, { ...STILL, alpha: 'premultiplied' });
    expectNear(pixelOf(frames[0], 16, 16), [102, 51, 0, 128], 1);
    expectNear(drawnOver(128, layers, 16, 16), [166, 115, 64], 2);

    const images = new Map([['white.png', WHITE_SQUARE]]);
    const effect = effectOf(systems, { textures: { white: { file: 'white.png' } } });
    const preview = await draw(
      effect,
      { size: [1, 1], background: [128 / 255, 128 / 255, 128 / 255, 1] },
      { images },
    );
    expectNear(
      [...preview.subarray(0, 3)].map((part) => 255 * part),
      [166, 115, 64],
      2,
    );
  });

  test('a loop shorter than a life has its 30 cells, and frame 30 would equal frame 0', async () => {
    const stream = system({ ...life(70 / 30), ...spray(15) }, { emitter: flow(20) });
    const settings = { frames: 30, fps: 30, zoom: 0.3, pivot: [0.5, 0.5] };
    const { take, frames } = await bake(stream, { ...settings, start: 3 });
    expect(take).toMatchObject({ frames: 30, loop: true, notes: [], playback: { fadeFrames: 0 } });
    expect(frames).toHaveLength(30);
    // The last frame of a loop that starts a frame later is this one's frame 30.
    const later = await bake(stream, { ...settings, start: 3 + 1 / 30 });
    expect(distance(later.frames[29], frames[0])).toBeLessThanOrEqual(1);
    expect(distance(frames[29], frames[0])).toBeGreaterThan(10);
  });

  test('empty frames are kept, so that the timing holds', async () => {
    const { take, layers, frames } = await bake(system(life(0.7), { emitter: once(1, { delay: 0.3 }) }), {
      fps: 10,
    });
    expect(take).toMatchObject({ frames: 10, fps: 10 });
    expect(frames.map((frame) => Math.max(...alphas(frame)) > 0)).toEqual(range(10, (index) => index >= 3));
    expect(layers[0].boxes.map(Boolean)).toEqual(range(10, (index) => index >= 3));
  });

  test('at any fps the motion fits the frame, and the pivot and scale say where the origin is', async () => {
    const { take, frames } = await bake(system({ ...life(1), ...launch([200, -100]) }), {
      fps: 13,
      size: [128, 96],
    });
    for (const [index, frame] of frames.entries()) {
      const timeSec = (index + 0.5) / 13;
      const expected = [200, -100].map(
        (speed, axis) => take.pivot[axis] * take.size[axis] + speed * timeSec * take.scale,
      );
      expectNear(centroid(frame), expected, 0.1);
    }
    expect(centroid(frames.at(-1))[0] - centroid(frames[0])[0]).toBeGreaterThan(110);
  });

  test('a loop closes by itself with turbulence, a path, waves, repeats, children and blur', async () => {
    const drifting = {
      ...randomLife(0.5, 1.4),
      ...spray(15),
      ...force('eddies', 'field.turbulence', { strength: 20 }),
      ...force('wind', 'field.directional', { strength: 30, angle: from('time.out') }),
      time: node('input.time'),
    };
    const systems = [
      system(drifting, { emitter: flow(30, { path: 'eight', pathSpeed: 0.6, pathScale: 0.3 }) }),
      system(
        { ...life(0.3), trail: node('output.parentTrail', { rate: 2 }) },
        { id: 'trail', emitter: { parent: 'main' } },
      ),
      system(drifting, { id: 'pulse', emitter: burst(3, 0.7) }),
      system(drifting, { id: 'again', emitter: once(4, { repeat: 'whenDead' }) }),
    ];
    const settings = { frames: 2, fps: 1, zoom: 0.3, pivot: [0.5, 0.5], motionBlur: 0.05 };
    const first = await bake(systems, { ...settings, start: 4 });
    const later = await bake(systems, { ...settings, start: 5 });
    expect(first.take.playback.fadeFrames).toBe(0);
    expect(distance(later.frames[1], first.frames[0])).toBeLessThanOrEqual(2);
    expect(distance(first.frames[1], first.frames[0])).toBeGreaterThan(50);
  });

  test('in pixel art, a moving sprite keeps its shape and its colours', async () => {
    const [red, blue, faint] = [
      [255, 0, 0, 255],
      [0, 0, 255, 160],
      [0, 255, 0, 20],
    ];
    const image = { width: 3, height: 2, data: Uint8Array.from([red, blue, red, faint, red, blue].flat()) };
    const sprite = square('#ffffff', { size: [3.3, 2.2], nodes: launch([7.3, 3.1]) });
    const { take, layers, frames } = await bake(sprite, { fps: 7, pixelArt: true }, { image });
    // It covers some 10 pixels with its origin, and there is room for 27.
    expect(take).toMatchObject({ scale: 2, pixelArt: true });
    const texels = [[255, 0, 0], [0, 0, 255], [255, 0, 0], undefined, [255, 0, 0], [0, 0, 255]];
    for (const [index, frame] of frames.entries()) {
      const { at, size } = layers[0].boxes[index];
      expect(size).toEqual([6, 4]);
      expect(at.map((px, axis) => Math.abs(px - take.pivot[axis] * 32) % 2)).toEqual([0, 0]);
      const seen = range(24, (pixel) => pixelOf(frame, at[0] + (pixel % 6), at[1] + Math.floor(pixel / 6)));
      expect(seen.map((pixel) => (pixel[3] === 255 ? pixel.slice(0, 3) : pixel[3]))).toEqual(
        range(24, (pixel) => texels[((pixel % 6) >> 1) + 3 * Math.floor(pixel / 12)] ?? 0),
      );
    }
  });

  test('a linear effect is exact in a linear engine', async () => {
    const toLinear = (value) => (value > 0.04045 ? ((value + 0.055) / 1.055) ** 2.4 : value / 12.92);
    const systems = [square([0.2, 0.2, 0.2, 0.25]), square([0.8, 0.5, 0, 1], { id: 'glow', blend: 'add' })];
    const drawing = { ...ANY_BLEND, light: 'linear' };
    const expected = [0.8, 0.5, 0].map(
      (light) => 255 * (toLinear(light) + toLinear(0.2) / 4 + 0.75 * toLinear(128 / 255)),
    );
    for (const alpha of ['premultiplied', 'twoSheets']) {
      const { layers, notes } = await bake(
        effectOf(systems, { light: 'linear' }),
        { ...STILL, alpha },
        { drawing },
      );
      expectNear(drawnOver(128, layers, 16, 16, toLinear), expected, 1.5);
      expect(notes).toEqual([]);
    }
  });

  test('the same inputs give the same bytes', async () => {
    const puff = system({ ...randomLife(0.1, 0.2), ...spray(60) }, { emitter: once(50) });
    const bytes = async () => (await bake(puff)).frames.map(({ data }) => data.toString('hex'));
    expect(await bytes()).toEqual(await bytes());
  });
});

test.skipIf(!gpu)('the GPU is given the next frames before the first is back', async () => {
  const events = [];
  function onTake() {
    const readBack = gpu.gpu.readBack.bind(gpu.gpu);
    const spy = vi.spyOn(gpu.gpu, 'readBack').mockImplementation((...args) => {
      events.push('drawn');
      return readBack(...args).finally(() => events.push('back'));
    });
    onTestFinished(() => spy.mockRestore());
  }
  const onFrame = async () => void events.push('finished');
  const reel = reelOn(gpu, square([1, 1, 1, 0.5]));
  await bakeClip({
    reel,
    settings: { size: [32, 32], frames: 12, fps: 60 },
    drawings: [ANY_BLEND],
    onTake,
    onFrame,
  });
  const drawnBefore = (event) =>
    events.slice(0, events.indexOf(event)).filter((each) => each === 'drawn').length;
  // No more than that, or memory would grow with the clip.
  expect([drawnBefore('back'), drawnBefore('finished')]).toEqual([8, 8]);
});
