import { afterEach, expect, test, vi } from 'vitest';
import { FrameLoop } from '../../../renderer/preview/frame-loop';
import type { FrameRequest, PreviewEngine, Scene } from '../../../renderer/preview/preview-engine';

afterEach(() => vi.unstubAllGlobals());

/** A loop on a display that refreshes only when told, and an engine that records what it is asked. */
function startLoop(overrides: Partial<PreviewEngine> = {}) {
  const frames: FrameRequest[] = [];
  const state = { playing: true, nowMs: 0 };
  let waiting: ((nowMs: number) => void)[] = [];
  vi.stubGlobal('requestAnimationFrame', (callback: (nowMs: number) => void) => waiting.push(callback));
  const render = async (frame: FrameRequest) => {
    frames.push(frame);
    return overrides.render?.(frame) ?? { stepCount: 0, emissionOver: false };
  };
  const engine = { readCounts: async () => ({}), ...overrides, render } as PreviewEngine;
  const loop = new FrameLoop(engine, {
    scene: () => ({}) as Scene,
    isPlaying: () => state.playing,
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

test.each([30, 60, 144])('a second at %d Hz is 60 steps', async (hertz) => {
  const { refresh, steps } = startLoop();
  await refresh(hertz + 1, hertz);
  expect(steps()).toBe(60);
});

test('no frame is sent while the engine works on the one before', async () => {
  const { loop, frames, refresh } = startLoop({ render: () => new Promise(() => {}) });
  await refresh(5);
  loop.redraw();
  await refresh(5);
  expect(frames).toHaveLength(1);
});

test('frames do not wait for a readback', async () => {
  const readCounts = vi.fn(() => new Promise<never>(() => {}));
  const { frames, refresh } = startLoop({ readCounts });
  await refresh(60);
  expect(frames).toHaveLength(60);
  expect(readCounts).toHaveBeenCalledOnce();
});

test('time spent paused is not owed afterwards', async () => {
  const { loop, frames, state, refresh, steps } = startLoop();
  state.playing = false;
  await refresh(100);
  expect(frames).toHaveLength(1);
  state.playing = true;
  loop.redraw();
  await refresh(1);
  expect(steps()).toBe(0);
});
