import { describe, expect, test } from 'vitest';
import { PaceMeter } from '#shared/stage/figures';
import { QueueStopwatch } from '#shared/stage/queue-stopwatch';

describe('the figures', () => {
  test('are the frames that came, and the means of what they cost', () => {
    const meter = new PaceMeter();
    const paces = Array.from({ length: 21 }, (_, frame) =>
      meter.note(7000 + 25 * frame, frame % 2 ? [{ workMs: frame, simulationMs: 2 }] : []),
    );
    expect(paces.filter(Boolean)).toEqual([{ framesPerSec: 40, frameMs: 10, simulationMs: 2 }]);
  });

  test('without a timer, count the time in which the queue was at work on each thing alone', async () => {
    let nowMs = 0;
    const ends = [];
    const stopwatch = new QueueStopwatch(
      () => new Promise((resolve) => ends.push(resolve)),
      () => nowMs,
    );
    const endAt = async (ms) => {
      nowMs = ms;
      ends.shift()();
      await Promise.resolve();
    };
    stopwatch.time('first', () => (nowMs = 1));
    stopwatch.time('queued behind it', () => (nowMs = 2));
    await endAt(6);
    await endAt(9);
    stopwatch.time('after a wait for the display', () => (nowMs = 17));
    await endAt(21);
    expect((await stopwatch.laps()).map(({ ms }) => ms)).toEqual([5, 3, 4]);
  });
});
