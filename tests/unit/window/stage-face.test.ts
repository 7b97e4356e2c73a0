import { afterEach, describe, expect, test, vi } from 'vitest';
import { checkedSetup } from '#shared/stage/setup';
import { firstState } from '#shared/stage/stage-state';
import { listen } from '../../../renderer/stage/face/listen';
import { followed, levelOf } from '../../../renderer/stage/face/loudness';
import {
  activityOf,
  controlRowsOf,
  drivenKnobOf,
  figureTextsOf,
  fileNameOf,
  gestureHintOf,
  keyOfWorld,
  knobChoicesOf,
  problemWithLink,
} from '../../../renderer/stage/face/wording';
import { worldFrom } from '../../support/stage';

const world = worldFrom('disc');
const setup = checkedSetup({ size: 1.5, trails: 0.25 }, [world]);

afterEach(() => void vi.unstubAllGlobals());

describe('what the face says', () => {
  test('eleven worlds have keys, and the open effect has its own wherever it stands', () => {
    const keys = Array.from({ length: 12 }, (_, index) => keyOfWorld(world, index) ?? 'none');
    expect(keys.join(' ')).toBe('1 2 3 4 5 6 7 8 9 0 - none');
    expect(keyOfWorld({ id: 'open' }, 3)).toBe('E');
  });

  test("a control has its world's name, and no value where the world gives it no knob", () => {
    expect(controlRowsOf(world, setup).map(({ name, alias, text }) => [name, alias, text])).toEqual([
      ['count', undefined, '1.00×'],
      ['size', undefined, '1.50×'],
      ['glow', undefined, '–'],
      ['trails', undefined, '0.25 s'],
      ['force', 'spring', '1.00×'],
      ['damping', undefined, '–'],
      ['speed', undefined, '1.00×'],
    ]);
  });

  test('the hint follows the pointer mode and the device', () => {
    expect(gestureHintOf('swirl', false)).toBe('Move to swirl, click for a shockwave, hold for a well');
    expect(gestureHintOf('none', true)).toBe('Tap for a shockwave, hold for a well');
  });

  test('figures show what the governor took, and no pace while nothing plays', () => {
    const { figures } = firstState(setup, true);
    expect(Object.values(figureTextsOf(figures))).toEqual(['–', '–', '–', '0', '–']);
    const slow = { framesPerSec: 41.6, frameMs: 23.04, simulationMs: 8, drawn: 10_750, budgetCount: 10_800 };
    expect(figureTextsOf({ ...figures, ...slow, budget: 0.3, resolution: 0.55 })).toEqual({
      Frames: '42 /s',
      'Frame time': '23.0 ms',
      Simulation: '8.0 ms',
      Drawn: '10,750',
      Budget: '10,800 · 30%',
      Resolution: '55%',
    });
  });

  test.each([
    ['Gravity wells', 'gravity-wells-7.png'],
    ['../..\\Огонь: <2>', 'огонь-2-7.png'],
    ['?!', 'stage-7.png'],
  ])('a picture of "%s" is %s', (name, file) => expect(fileNameOf(name, 7, 'png')).toBe(file));

  test('a paused morph is said to wait, since the picture is still of the old world', () => {
    const paused = firstState(setup, true);
    const figures = { ...paused.figures, steps: 7, isMorphing: true };
    expect([paused, { ...paused, figures }, { ...paused, figures, isPaused: false }].map(activityOf)).toEqual(
      ['Paused at step 0', 'Paused at step 7. Play to see the change', undefined],
    );
  });

  test('only a hash with one of its short keys counts as a link', () => {
    const isLink = (text) => problemWithLink(text) === undefined;
    expect(['#w=a', 'p=ember', 'file:///a b/index.html#later=1&r=2'].filter(isLink)).toHaveLength(3);
    expect(['', 'hello', '#top', 'page.html?a=1&w=2#top', 'watch?v=a&t=10'].filter(isLink)).toEqual([]);
  });
});

describe('the microphone', () => {
  test('drives the chosen knob, or another in a world that lacks it, and never the count', () => {
    expect(knobChoicesOf(world).map(({ title }) => title)).toEqual(['Size', 'Spring']);
    const driven = ['stiffness', 'wind', 'count'].map((chosen) => drivenKnobOf(world, chosen));
    expect(driven).toEqual(['stiffness', 'size', 'size']);
  });

  test('has a level that is even in decibels, from −55 to −10', () => {
    const sineAt = (db) =>
      Float32Array.from(
        { length: 2048 },
        (_, at) => Math.SQRT2 * 10 ** (db / 20) * Math.sin((at * Math.PI) / 32),
      );
    const levels = [-Infinity, -55, -46, -32.5, -10, -3].map((db) => levelOf(sineAt(db)));
    expect(levels).toEqual([0, 0, 0.2, 0.5, 1, 1].map((level) => expect.closeTo(level, 5)));
  });

  test('rises in 30 ms and falls in 250, at any frame rate', () => {
    expect(followed(0, 1, 30)).toBeCloseTo(1 - 1 / Math.E);
    expect(followed(followed(1, 0, 100), 0, 150)).toBeCloseTo(1 / Math.E);
  });

  test('is released at once if it is allowed after the stage was left', async () => {
    const [leaving, stop, onLevel] = [new AbortController(), vi.fn(), vi.fn()];
    const getUserMedia = async () => ({ getTracks: () => [{ stop }] });
    vi.stubGlobal('navigator', { mediaDevices: { getUserMedia } });
    vi.stubGlobal('cancelAnimationFrame', () => {});
    const listening = listen(leaving.signal, onLevel);
    leaving.abort();
    await listening;
    expect([stop.mock.calls.length, onLevel.mock.calls.length]).toEqual([1, 0]);
  });

  test.each([
    [{}, /only over HTTPS/],
    [
      { mediaDevices: { getUserMedia: () => Promise.reject(new DOMException('', 'NotFoundError')) } },
      /No microphone/,
    ],
  ])('says why it cannot be had', async (navigator, message) => {
    vi.stubGlobal('navigator', navigator);
    await expect(listen(new AbortController().signal, () => {})).rejects.toThrow(message);
  });
});
