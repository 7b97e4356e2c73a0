import { describe, expect, test } from 'vitest';
import type { Vec2 } from '#shared/document/values';
import { splineThrough } from '#shared/geometry/spline';

const SQUARE: Vec2[] = [
  [0, 0],
  [100, 0],
  [100, 100],
  [0, 100],
];

describe('a spline', () => {
  test('passes through its points in order, and a closed one ends on the first', () => {
    const isKnot = (point: Vec2) => SQUARE.some((knot) => String(knot) === String(point));
    expect(splineThrough(SQUARE, false).filter(isKnot)).toEqual(SQUARE);
    expect(splineThrough(SQUARE, true).filter(isKnot)).toEqual([...SQUARE, [0, 0]]);
  });

  test('has the midpoint that the Hermite form gives for centripetal knots', () => {
    // Chords of 16, 4 and 9 give knot intervals of 4, 2 and 3, and so the tangents (4/3, 4/3) and (1.2, 1.2).
    const line = splineThrough(
      [
        [-16, 0],
        [0, 0],
        [0, 4],
        [9, 4],
      ],
      false,
    );
    const [x, y] = line[(line.length - 1) / 2]!;
    const bulge = (2 * (4 / 3 - 1.2)) / 8;
    expect(x).toBeCloseTo(bulge, 9);
    expect(y).toBeCloseTo(2 + bulge, 9);
  });

  test('takes no notice of repeated points', () => {
    const repeated = [...SQUARE.flatMap((point) => [point, point]), SQUARE[0]!];
    expect(splineThrough(repeated, true)).toEqual(splineThrough(SQUARE, true));
    expect(
      splineThrough(
        [
          [3, 4],
          [3, 4],
        ],
        false,
      ),
    ).toEqual([[3, 4]]);
  });
});
