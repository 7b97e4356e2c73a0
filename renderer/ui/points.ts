import type { Vec2 } from '#shared/document/values';
import { segmentsOf } from '#shared/geometry/polyline';
import { distance, nearestOnSegment } from '#shared/geometry/vectors';

/** Half the side of a square around the origin that holds the points, with room to add more around them. */
export function reachOf(points: readonly Vec2[]): number {
  const needed = 1.2 * Math.max(10, ...points.flat().map(Math.abs));
  // In round steps, so that the view holds still through most edits.
  const decade = 10 ** Math.floor(Math.log10(needed));
  return decade * ([1, 1.5, 2, 3, 5, 7.5].find((step) => step * decade >= needed) ?? 10);
}

/** Where in the list a new point belongs: between the two that it lies nearest, or beyond an open end. */
export function insertionIndex(points: readonly Vec2[], added: Vec2, closed: boolean): number {
  const [first] = points;
  const last = points.at(-1);
  if (!first || !last) return 0;
  const gapTo = (start: Vec2, end: Vec2): number => distance(added, nearestOnSegment(added, start, end));
  // Beyond a corner both of its sides are as near, and the shorter detour decides.
  const costOf = (start: Vec2, end: Vec2): number =>
    gapTo(start, end) + 1e-3 * (distance(start, added) + distance(added, end) - distance(start, end));
  const costs = [
    closed ? Infinity : distance(added, first),
    ...segmentsOf(points).map(([start, end]) => costOf(start, end)),
    closed ? costOf(last, first) : distance(added, last),
  ];
  return costs.lastIndexOf(Math.min(...costs));
}
