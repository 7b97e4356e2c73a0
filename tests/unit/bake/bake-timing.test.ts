import { describe, expect, test } from 'vitest';
import { alphas, bake, centroid, distance, square } from '../../support/baking';
import {
  burst,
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
} from '../../support/effects';
import { expectNear, mean } from '../../support/numbers';

describe('length', () => {
  test.each([
    [{ fps: 20 }, { frames: 15, fps: 20, loop: false }],
    [{ frames: 6 }, { frames: 6, fps: 8 }],
    [
      { fps: 20, start: 0.5 },
      { frames: 5, fps: 20 },
    ],
    [
      { frames: 5, start: 0.25 },
      { frames: 5, fps: 10 },
    ],
    [{ length: 0.2 }, { frames: 6, fps: 30 }],
    [
      { length: 2, frames: 4 },
      { frames: 4, fps: 2 },
    ],
    [
      { frames: 3, fps: 7.5 },
      { frames: 3, fps: 7.5 },
    ],
  ])('an effect of 0.75 s with %j', async (settings, expected) => {
    const { take, frames } = await bake(system(life(0.5), { emitter: once(1, { delay: 0.25 }) }), settings);
    expect(take).toMatchObject(expected);
    expect(frames).toHaveLength(expected.frames);
  });

  test('start, length, frames and fps all hold at once, and the change of speed is said', async () => {
    const settings = { start: 0.5, length: 0.4, frames: 2, fps: 10, zoom: 1, pivot: [0, 0.5] };
    const { frames, notes } = await bake(system({ ...life(1), ...launch([30, 0]) }), settings);
    expectNear(
      frames.map((frame) => centroid(frame)[0]),
      [30 * 0.6, 30 * 0.8],
      0.05,
    );
    expect(notes).toEqual([expect.stringContaining('2 times')]);
  });

  test('an effect ends when its last child does', async () => {
    const family = [system(life(0.5)), system(life(0.25), { id: 'child', emitter: { parent: 'main' } })];
    expect((await bake(family, { fps: 20 })).take).toMatchObject({ frames: 15, loop: false });
  });

  test('births by distance end with a path that is ridden once', async () => {
    const emitter = flow(0, { path: 'circle', pathPlay: 'once', pathSpeed: 2, rateOverDistance: 0.5 });
    // Half a second's ride, and the life of the last.
    expect((await bake([system(life(0.3), { emitter })], { fps: 10 })).take).toMatchObject({
      loop: false,
      frames: 8,
    });
  });

  test.each([
    [{ start: 2 }, /over after 1 s/],
    [{ length: 500 }, /15000 frames/],
    [{ fps: 0 }, /"fps" is not possible/],
    [{ border: 16 }, /leaves nothing/],
  ])('%j is refused', async (settings, message) => {
    await expect(bake(system(life(1)), settings)).rejects.toThrow(message);
  });

  test('a loop that cuts short an effect that plays once is said to jump', async () => {
    const notesOf = async (length) => (await bake(system(life(1)), { loop: true, fps: 2, length })).notes;
    expect([await notesOf(0.5), await notesOf(1)]).toEqual([[expect.stringContaining('jumps')], []]);
  });
});

describe('loops', () => {
  const drifting = {
    ...randomLife(1.5, 2.4),
    ...spray(15),
    ...force('eddies', 'field.turbulence', { strength: 20 }),
  };
  const driven = (source) => ({
    ...life(1e6),
    wave: node('math.expression', {}, { source }),
    place: node('output.writePosition', { pos: from('wave.pos') }),
  });
  const stream = system(life(0.5), { id: 'stream', emitter: flow(10) });

  test('an endless effect becomes a loop of 2 s, and what was nudged is said', async () => {
    const slowEddies = { ...drifting, ...force('eddies', 'field.turbulence', { speed: 1.2 }) };
    const { take, notes } = await bake([
      system(drifting, { emitter: flow(20.2) }),
      system(slowEddies, { id: 'pulse', emitter: burst(3, 0.7) }),
    ]);
    expect(take).toMatchObject({ frames: 60, fps: 30, loop: true });
    expect(notes).toEqual([
      expect.stringContaining('"main", its rate went from 20.2 to 20'),
      expect.stringContaining('"pulse", its interval went from 0.7 to 0.6667'),
      expect.stringContaining('"pulse", its noise speed went from 1.2 to 1'),
    ]);
  });

  test('a loop closes by itself with a path, repeats and children, however late it starts', async () => {
    const emitter = flow(30, { delay: 40, path: 'eight', pathSpeed: 0.6, pathScale: 0.3 });
    const trail = { ...drifting, trail: node('output.parentTrail', { rate: 2 }) };
    const systems = [
      system(randomLife(0.5, 1), { emitter }),
      system(trail, { id: 'trail', emitter: { parent: 'main' } }),
      system(drifting, { id: 'pulse', emitter: once(4, { repeat: 'timed', pause: 0.9 }) }),
      system(life(0.5), { id: 'again', emitter: once(4, { repeat: 'whenDead', pause: 0.4 }) }),
    ];
    expect((await bake(systems, { fps: 2 })).notes).toEqual([
      expect.stringContaining('path speed went from 0.6 to 0.5'),
      expect.stringContaining('pause went from 0.9 to 1'),
      expect.stringContaining('wait between plays went from 0.9 to 1'),
    ]);
  });

  test.each([
    ['alone', flow(0, { path: 'circle' })],
    ['with a rate and a delay', flow(7, { path: 'eight', delay: 0.31 })],
    ['on an open path', flow(0, { path: 'spline' })],
    [
      'in plays',
      flow(0, { path: 'spline', pathPlay: 'once', pathSpeed: 3, duration: 0.5, repeat: 'timed', pause: 0.5 }),
    ],
  ])('births by distance close a loop by themselves: %s', async (_, emitter) => {
    const trail = system({ ...life(0.8), ...spray(30) }, { emitter: { ...emitter, rateOverDistance: 0.1 } });
    const { take } = await bake([trail], { fps: 2 });
    expect(take).toMatchObject({ loop: true, frames: 4, playback: { fadeFrames: 0 } });
  });

  test('plays that wait for their particles to die go on along a path, and close the loop', async () => {
    const emitter = once(1, {
      repeat: 'whenDead',
      pause: 0,
      path: 'circle',
      pathSpeed: 0.55,
      pathScale: 0.1,
    });
    const stamp = square('#ffffff', { size: 4, emitter, nodes: life(0.5) });
    const { take, frames, notes } = await bake(stamp, { fps: 2, start: 4.25, zoom: 1, pivot: [0.5, 0.5] });
    expect(take.playback.fadeFrames).toBe(0);
    expect(notes).toContainEqual(expect.stringContaining('path speed went from 0.55 to 0.5'));
    // A stamp every quarter of a lap, clockwise from the right of a circle of 10 px.
    expectNear(frames.flatMap(centroid), [26, 16, 16, 26, 6, 16, 16, 6], 1);
  });

  test('a loop grows to hold a slow burst or wave, rather than hurrying it', async () => {
    const slowBurst = await bake(system(life(1), { emitter: burst(1, 5) }), { fps: 4 });
    expect([slowBurst.take.frames, slowBurst.notes]).toEqual([20, []]);
    const slowWave = await bake([stream, system(driven('out pos = vec2(9 * sin(TAU * time / 4), 0);'))], {
      fps: 4,
    });
    expect([slowWave.take.frames, slowWave.notes]).toEqual([16, []]);
  });

  test('a wave goes round a whole number of times', async () => {
    const hidden = { ...stream, nodes: { ...stream.nodes, clear: node('output.writeAlpha', { alpha: 0 }) } };
    const swinging = system(driven('out pos = vec2(9 * sin(1 - time * 7), 0);'));
    const { frames, notes } = await bake([hidden, swinging], {
      fps: 3,
      start: 40,
      zoom: 1,
      pivot: [0.5, 0.5],
    });
    expect(notes).toEqual([expect.stringContaining('wave went from 1.114 to 1 cycles')]);
    const expected = frames.map((_, frame) => 16 + 9 * Math.sin(1 - (2 * Math.PI * frame) / 3));
    expectNear(
      frames.map((frame) => centroid(frame)[0]),
      expected,
      0.05,
    );
  });

  test.each([
    'fract(time * 0.7)',
    'mod(time + 3, 1.3)',
    'cos(time * 5 + sin(time * 4))',
    'sin(time * (3 + random()))',
  ])('%s closes by itself', async (wave) => {
    const { take } = await bake([stream, system(driven(`out pos = vec2(9 * ${wave}, 0);`))], {
      fps: 1,
      length: 2,
    });
    expect(take.playback.fadeFrames).toBe(0);
  });

  test('noise that is far too slow for a short loop stands still, rather than flickering', async () => {
    const eddies = (speed) =>
      system({ ...drifting, ...force('eddies', 'field.turbulence', { speed }) }, { emitter: flow(10) });
    const [slow, still] = [
      await bake(eddies(0.5), { frames: 2, fps: 4 }),
      await bake(eddies(0), { frames: 2, fps: 4 }),
    ];
    expect(slow.notes).toEqual([expect.stringContaining('noise speed went from 0.5 to 0 ')]);
    expect(distance(slow.frames[1], still.frames[1])).toBe(0);
  });

  test('long lives are waited for', async () => {
    const { notes } = await bake(system({ ...life(45), ...spray(1) }, { emitter: flow(1) }), { fps: 1 });
    expect(notes).toEqual([]);
  });

  const growing = {
    ...drifting,
    time: node('input.time'),
    grow: node('output.writeScale', { scale: from('time.out') }),
  };

  test.each([
    ['reads the time', system(growing, { emitter: flow(10) })],
    ['overflows its capacity of 7', system(drifting, { emitter: flow(30), capacity: 7 })],
    ['live over 120 s', system({ ...life(1e6), ...launch([1, 0]) })],
    [
      'one play takes 3 s',
      system(drifting, { emitter: flow(9, { duration: 3, repeat: 'timed', pause: 2 }) }),
    ],
  ])('the system that is crossfaded is named, with its cause: %s', async (cause, culprit) => {
    const { notes } = await bake([stream, culprit], { fps: 1, frames: 2 });
    expect(notes).toEqual([expect.stringMatching(new RegExp(`^System "main" is crossfaded.*${cause}`))]);
  });

  test('a crossfade hides the seam, and leaves no ghost of the systems that repeat', async () => {
    const sizeOfTime = {
      time: node('input.time'),
      fade: node('output.writeAlpha', { alpha: from('slow.out') }),
      slow: node('math.mul', { a: from('time.out'), b: 0.02 }),
    };
    const culprit = square('#ffffff', { size: 4, at: [-10, -10], nodes: { ...life(1e6), ...sizeOfTime } });
    const jet = system(
      { ...life(0.5), ...launch([20, 20]) },
      { id: 'jet', emitter: flow(3), sprite: { size: 4 } },
    );
    const settings = { fps: 4, start: 40, zoom: 1, pivot: [0.5, 0.5] };
    const [both, alone] = [await bake([culprit, jet], settings), await bake(jet, settings)];
    // The first frame goes on from the last, at 42 s, and by half way the loop is back at its own time.
    const timesSec = [42, 41.75, 41.5, 41.25, 41, 41.25, 41.5, 41.75];
    expectNear(
      both.frames.map((frame) => alphas(frame)[6 * 32 + 6]),
      timesSec.map((sec) => 255 * 0.02 * sec),
      0.6,
    );
    const lowerHalf = ({ data }) => ({ data: data.subarray(12 * 32 * 4) });
    expect(
      mean(both.frames.map((frame, index) => distance(lowerHalf(frame), lowerHalf(alone.frames[index])))),
    ).toBe(0);
  });
});
