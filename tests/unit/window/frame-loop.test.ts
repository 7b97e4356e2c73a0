import { afterEach, expect, test, vi } from 'vitest';
import { effectOf, flow, programOf, system } from '../../support/effects';
import { FrameLoop, type Pace } from '../../../renderer/preview/frame-loop';
import type { FrameRequest, PreviewEngine, Scene } from '../../../renderer/preview/preview-engine';

afterEach(() => vi.unstubAllGlobals());

/** A loop on a display that refreshes only when told, and an engine that records what it is asked. */
function startLoop(overrides: Partial<PreviewEngine> = {}) {
  const frames: FrameRequest[] = [];
  const state = {
    playing: true,
    nowMs: 0,
    speed: 1,
    loopRange: undefined as Pace['loopRange'],
    playheadSec: 0,
  };
  let waiting: ((nowMs: number) => void)[] = [];
  vi.stubGlobal('requestAnimationFrame', (callback: (nowMs: number) => void) => waiting.push(callback));
  const render = async (frame: FrameRequest) => {
    frames.push(frame);
    return overrides.render?.(frame) ?? { stepCount: 0, emissionOver: false };
  };
  const engine = {
    readCounts: async () => ({}),
    show: async () => {},
    ...overrides,
    render,
  } as PreviewEngine;
  const loop = new FrameLoop(engine, {
    scene: () => ({}) as Scene,
    isPlaying: () => state.playing,
    pace: () => state,
    onPlayhead: (timeSec) => (state.playheadSec = timeSec),
    onFigures: () => {},
    onFailure: (error) => expect.fail(String(error)),
  });
  async function refresh(times: number, hertz = 60) {
    for (let count = 0; count < times; count++) {
      const due = waiting;
      waiting = [];
      state.nowMs += 1000 / hertz;
      due.forEach((callback) => callback(state.nowMs));
      await new Promise(setImmediate);
    }
  }
  loop.redraw();
  return { loop, frames, state, refresh, steps: () => frames.reduce((sum, { steps }) => sum + steps, 0) };
}

const programWith = (rate: number, size = 8, rest = {}) =>
  programOf(effectOf(system({}, { emitter: flow(rate), sprite: { size } }), rest));

async function startPlaying(overrides?: Partial<PreviewEngine>) {
  const started = startLoop(overrides);
  await started.loop.show(programWith(10), new Map());
  return started;
}

test('with no effect to play, one frame is drawn, and playing starts when it comes', async () => {
  const { loop, frames, refresh, steps } = startLoop();
  await refresh(30);
  expect(frames).toHaveLength(1);
  await loop.show(programWith(10), new Map());
  await refresh(31);
  expect(steps()).toBe(30);
});

test.each([30, 60, 144])('a second at %d Hz is 60 steps', async (hertz) => {
  const { refresh, steps } = await startPlaying();
  await refresh(hertz + 1, hertz);
  expect(steps()).toBe(60);
});

test('no frame is sent while the engine works on the one before', async () => {
  const { loop, frames, refresh } = await startPlaying({ render: () => new Promise(() => {}) });
  await refresh(5);
  loop.redraw();
  await refresh(5);
  expect(frames).toHaveLength(1);
});

test('frames do not wait for a readback', async () => {
  const readCounts = vi.fn(() => new Promise<never>(() => {}));
  const { frames, refresh } = await startPlaying({ readCounts });
  await refresh(60);
  expect(frames).toHaveLength(60);
  expect(readCounts).toHaveBeenCalledOnce();
});

test('time spent paused is not owed afterwards', async () => {
  const { loop, frames, state, refresh, steps } = await startPlaying();
  state.playing = false;
  await refresh(100);
  expect(frames).toHaveLength(1);
  state.playing = true;
  loop.redraw();
  await refresh(1);
  expect(steps()).toBe(0);
});

/** A paused loop whose engine lands each seek, unless `reach` says that it fell short. */
function startSeeker(reach = (step: number) => step) {
  const targets: number[] = [];
  const started = startLoop({ seek: async ({ step }) => (targets.push(step), reach(step)) });
  started.state.playing = false;
  return { ...started, targets, show: (program = programWith(10)) => started.loop.show(program, new Map()) };
}

test('steps taken before the effect has compiled are kept', async () => {
  const { loop, refresh, targets, show } = startSeeker();
  for (const steps of [1, 1, 1, -1]) loop.step(steps);
  await refresh(3);
  await show();
  await refresh(3);
  expect(targets).toEqual([2]);
});

test('a long seek keeps the last picture, and the newest target wins', async () => {
  const { loop, frames, refresh, targets, show } = startSeeker((step) => Math.min(step, 100));
  await show();
  loop.seek(1000);
  await refresh(2);
  expect(frames).toHaveLength(0);
  loop.seek(2);
  loop.seek(1);
  await refresh(5);
  expect(targets).toEqual([60_000, 60_000, 60]);
  expect(frames).toHaveLength(1);
});

test('while paused, an edit of the motion is replayed to the same instant, and one of the look is not', async () => {
  const { loop, refresh, targets, show } = startSeeker();
  loop.seek(0.5);
  for (const program of [
    programWith(10),
    programWith(10, 2),
    programWith(20),
    programWith(20, 8, { stepRate: 100 }),
  ]) {
    await show(program);
    await refresh(2);
  }
  expect(targets).toEqual([30, 30, 50]);
});

test('slow motion plays a loop range from its start to its end, again and again', async () => {
  const { state, refresh, targets, show, steps } = startSeeker();
  Object.assign(state, { playing: true, speed: 0.25, loopRange: { startSec: 1, endSec: 1.1 } });
  await show();
  await refresh(1 + 2 * 21 + 1);
  expect(targets).toEqual([60, 60, 60]);
  expect(steps()).toBe(2 * 6 + 1);
});
