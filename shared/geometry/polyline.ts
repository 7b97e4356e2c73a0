import type { Vec2 } from '../document/values';
import { present } from '../lookup';
import { distance, nearestOnSegment } from './vectors';

export type Segment = readonly [start: Vec2, end: Vec2];

const SAME_PLACE_PX = 1e-6;

/** Leaves out each point that repeats the one before it. In a closed list the last comes before the first. */
export function withoutRepeats(points: readonly Vec2[], closed: boolean): Vec2[] {
  const differs = (a: Vec2, b: Vec2 | undefined): boolean => !b || distance(a, b) > SAME_PLACE_PX;
  const kept = points.filter((point, index) => differs(point, points[index - 1]));
  const last = kept.at(-1);
  return closed && last && kept.length > 1 && !differs(last, kept[0]) ? kept.slice(0, -1) : kept;
}

/** The same points, and then the first again. */
export const closeLoop = (points: readonly Vec2[]): Vec2[] => [...points, ...points.slice(0, 1)];

export function segmentsOf(polyline: readonly Vec2[]): Segment[] {
  return polyline.slice(1).map((end, index) => [present(polyline[index], 'a point'), end]);
}

/** A few of the points, such that no other lies further than `tolerancePx` from their line (Douglas and Peucker). */
export function simplified(polyline: readonly Vec2[], tolerancePx: number): Vec2[] {
  const [start, end] = [polyline[0], polyline.at(-1)];
  if (!start || !end || polyline.length < 3) return [...polyline];
  const gapsPx = polyline.map((point) => distance(point, nearestOnSegment(point, start, end)));
  const widestPx = gapsPx.reduce((most, gapPx) => Math.max(most, gapPx));
  if (widestPx <= tolerancePx) return [start, end];
  const corner = gapsPx.indexOf(widestPx);
  return [
    ...simplified(polyline.slice(0, corner + 1), tolerancePx),
    ...simplified(polyline.slice(corner), tolerancePx).slice(1),
  ];
}
