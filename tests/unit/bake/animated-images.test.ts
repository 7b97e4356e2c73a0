import { describe, expect, test } from 'vitest';
import { timeFrames } from '#shared/bake/targets/animation';
import { gifTarget } from '#shared/bake/targets/gif';
import { openWebpEncoder } from '#shared/bake/targets/webp-codec';
import { animatedWebp } from '#shared/bake/targets/webp-container';

describe.each([
  ['GIF', { tickMs: 10, shortestMs: 20 }],
  ['WebP', { tickMs: 1, shortestMs: 11 }],
])('the frames of a %s', (_, ticks) => {
  test.each([0.1, 7, 24, 29.97, 30, 50, 60, 90, 91, 144, 1000])('do not drift at %f fps', (fps) => {
    const timing = timeFrames({ frames: 301, fps }, ticks);
    let startMs = 0;
    for (const { frame, durationMs } of timing) {
      expect(durationMs % ticks.tickMs).toBe(0);
      expect(durationMs).toBeGreaterThanOrEqual(ticks.shortestMs);
      // Each shows what the clip shows at that moment, to within half a tick.
      expect(startMs).toBeGreaterThan((1000 * frame) / fps - 0.501 * ticks.tickMs);
      expect(startMs).toBeLessThan((1000 * (frame + 1)) / fps + 0.501 * ticks.tickMs);
      startMs += durationMs;
    }
    expect(Math.abs(startMs - 301_000 / fps)).toBeLessThan(0.501 * ticks.tickMs);
    expect(timing.length === 301).toBe(1000 / fps >= ticks.shortestMs);
  });

  test('last long enough even if the whole clip does not', () => {
    expect(timeFrames({ frames: 2, fps: 1000 }, ticks)).toEqual([{ frame: 0, durationMs: ticks.shortestMs }]);
  });
});

test('leaving frames out of a GIF is reported', () => {
  const notesAt = (fps) =>
    gifTarget.plan({ clips: [{ name: 'a', frames: 60, fps, size: [1, 1], layers: [] }] }).notes;
  expect(notesAt(50)).toEqual([]);
  expect(notesAt(60)).toEqual([expect.stringContaining('up to 50 fps')]);
});

test("a lossy patch with alpha is a frame as WebP's container has it", async () => {
  const data = Uint8Array.of(255, 0, 0, 255, 0, 0, 0, 0);
  const still = (await openWebpEncoder())({ width: 2, height: 1, data }, { quality: 80 });
  const patch = { still, box: { at: [0, 0], size: [2, 1] }, durationMs: 50, isPatch: true };
  const file = Buffer.from(animatedWebp([2, 1], true, [patch]));
  // After the chunk's name and length come five numbers of 3 bytes, the flags, and then the picture.
  const flagsAt = file.indexOf('ANMF') + 8 + 15;
  expect([file[flagsAt], file.toString('ascii', flagsAt + 1, flagsAt + 5)]).toEqual([0, 'ALPH']);
});
