import { expect, test } from 'vitest';
import { fitBudget } from '#shared/bake/budget';
import { footprintOf } from '#shared/bake/footprint';
import { bake } from '../../support/baking';
import { life, system } from '../../support/effects';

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

test.each([256, 512, 1000, 2048, 4096])('left to itself, it fills a page of %i with a full grid', (side) => {
  const clip = fitBudget({ pageSize: [side, side] }, twoSeconds, {});
  const { grid, sheetSize } = footprintOf(clip);
  expect(grid.columns * grid.rows).toBe(clip.frames);
  expect(Math.max(...sheetSize)).toBeLessThanOrEqual(side);
  expect(sheetSize[0] * sheetSize[1]).toBeGreaterThan(0.75 * side * side);
});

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
