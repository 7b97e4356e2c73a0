import earcut from 'earcut';
import type { Vec2 } from '../document/values';
import { present } from '../lookup';
import { closeLoop, segmentsOf } from './polyline';

export type Triangle = readonly [Vec2, Vec2, Vec2];

const cross = (a: Vec2, b: Vec2): number => a[0] * b[1] - a[1] * b[0];

/** Above zero if the corners run clockwise on screen. */
export function signedArea(corners: readonly Vec2[]): number {
  return segmentsOf(closeLoop(corners)).reduce((sum, [start, end]) => sum + cross(start, end), 0) / 2;
}

/** Where a polygon would balance. One with no area gives its first corner. */
export function centroidOf(corners: readonly Vec2[]): Vec2 {
  const area = signedArea(corners);
  const sides = segmentsOf(closeLoop(corners));
  const along = (axis: 0 | 1): number =>
    sides.reduce((sum, [start, end]) => sum + (start[axis] + end[axis]) * cross(start, end), 0) / (6 * area);
  return Math.abs(area) < 1e-9 ? present(corners[0], 'a corner') : [along(0), along(1)];
}

/** The polygon may be concave, but its sides must not cross. */
export function triangulate(corners: readonly Vec2[]): Triangle[] {
  const indexes = earcut(corners.flat());
  const cornerAt = (at: number): Vec2 => present(corners[indexes[at] ?? -1], 'a corner');
  return Array.from({ length: indexes.length / 3 }, (_, index) => [
    cornerAt(3 * index),
    cornerAt(3 * index + 1),
    cornerAt(3 * index + 2),
  ]);
}

/** Sides that only touch do not count. */
export function crossesItself(corners: readonly Vec2[]): boolean {
  const sides = segmentsOf(closeLoop(corners));
  const turn = (a: Vec2, b: Vec2, c: Vec2): number =>
    cross([b[0] - a[0], b[1] - a[1]], [c[0] - a[0], c[1] - a[1]]);
  return sides.some(([a, b]) =>
    sides.some(([c, d]) => turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0),
  );
}
