import { describe, expect, test } from 'vitest';
import { Governor } from '#shared/stage/governor';

/** A governor on a fake clock, with a frame every 20 ms. The first is at 0. */
function governed() {
  const governor = new Governor();
  let nowMs = 0;
  const run = (forMs, workMs) => {
    if (nowMs === 0) governor.note(0, workMs);
    for (const endMs = nowMs + forMs; nowMs < endMs;) governor.note((nowMs += 20), workMs);
    return governor.quality;
  };
  return { governor, run, skip: (ms) => (nowMs += ms) };
}

describe('the governor', () => {
  test('keeps an exponential average, which one slow frame barely moves', () => {
    const { governor, run } = governed();
    run(200, 10);
    run(300, 20);
    expect(governor.averageMs).toBeCloseTo(20 - 10 / Math.E, 9);
    run(480, 10);
    expect(run(20, 100).budget).toBe(1);
  });

  test('decides once a second', () => {
    const { run } = governed();
    expect(run(980, 50).budget).toBe(1);
    expect(run(20, 50).budget).toBe(0.8);
    expect(run(980, 50).budget).toBe(0.8);
    expect(run(20, 50).budget).toBeCloseTo(0.64, 12);
  });

  test('cuts only above 22 ms', () => {
    expect(governed().run(10_000, 22)).toEqual({ budget: 1, resolution: 1 });
    expect(governed().run(1000, 22.01).budget).toBeLessThan(1);
  });

  test.each([22.5, 30, 500])(
    'cuts the budget to 0.8 in a step at %d ms, where 16.7 ÷ that is less',
    (workMs) => {
      expect(governed().run(1000, workMs)).toEqual({ budget: 0.8, resolution: 1 });
    },
  );

  test('stops at 30%, and only then lowers the resolution, to 55%', () => {
    const { run } = governed();
    expect(run(5000, 40)).toEqual({ budget: expect.closeTo(0.8 ** 5, 12), resolution: 1 });
    expect(run(1000, 40)).toEqual({ budget: 0.3, resolution: 1 });
    expect(run(1000, 40).resolution ** 2).toBeCloseTo(0.8, 12);
    expect(run(60_000, 40)).toEqual({ budget: 0.3, resolution: 0.55 });
  });

  test('holds between 15.6 and 22 ms', () => {
    const { governor, run } = governed();
    run(1000, 40);
    governor.forget();
    expect(run(20_000, 15.6).budget).toBe(0.8);
  });

  test('gives back after 3 seconds below 15.6 ms, and starts counting again after a slower spell', () => {
    const { governor, run } = governed();
    run(1000, 40);
    governor.forget();
    expect(run(3000, 15.5).budget).toBe(0.8);
    expect(run(20, 15.5).budget).toBeCloseTo(0.84, 12);
    run(200, 20);
    expect(run(3000, 10).budget).toBeCloseTo(0.84, 12);
    expect(run(1000, 10).budget).toBeGreaterThan(0.85);
  });

  test('gives back slowly, the resolution first, and ends at all of both', () => {
    const { run } = governed();
    let before = run(20_000, 40);
    for (let second = 0; second < 60; second++) {
      const now = run(1000, 5);
      const growth = (now.budget * now.resolution ** 2) / (before.budget * before.resolution ** 2);
      expect(growth).toBeGreaterThanOrEqual(1);
      expect(growth).toBeLessThan(1.051);
      if (now.resolution < 1) expect(now.budget).toBe(0.3);
      before = now;
    }
    expect(before).toEqual({ budget: 1, resolution: 1 });
  });

  test('comes to rest on a machine whose work follows the particles', () => {
    const { governor, run } = governed();
    const budgets = Array.from({ length: 3000 }, () => run(20, 45 * governor.quality.budget).budget);
    expect(new Set(budgets.slice(500)).size).toBe(1);
    expect(45 * budgets.at(-1)).toBeLessThan(22);
  });

  test('takes a gap in the frames for neither calm nor a second', () => {
    const { governor, run, skip } = governed();
    run(1000, 40);
    run(2000, 1);
    governor.forget();
    skip(60_000);
    expect(run(2500, 1).budget).toBe(0.8);
  });
});
