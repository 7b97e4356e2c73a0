import { expect, test } from 'vitest';
import { paintGrid } from '../../../renderer/graph/canvas/paint-backdrop';
import type { Theme } from '../../../renderer/graph/canvas/theme';

test.each([0, 1e18])('the grid of a view at %d has a bounded number of dots', (x) => {
  let dots = 0;
  const context = { fillRect: () => expect(++dots).toBeLessThan(1000) };
  const area = { x, y: 0, width: 720, height: 240 };
  paintGrid(context as unknown as CanvasRenderingContext2D, {} as Theme, area, 1);
  expect(dots).toBeGreaterThanOrEqual(30 * 10);
});
