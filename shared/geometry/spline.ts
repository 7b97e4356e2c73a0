import type { Vec2 } from '../document/values';
import { present } from '../lookup';
import { closeLoop, withoutRepeats } from './polyline';
import { between, distance } from './vectors';

/** A span that turns by a right angle strays from its pieces by less than a thousandth of its length. */
const PIECES_PER_SPAN = 32;

/**
 * A centripetal Catmull-Rom spline through the points, flattened to a polyline. Unlike the uniform kind,
 * it has no loop or cusp within a span. A closed one ends on its first point.
 */
export function splineThrough(points: readonly Vec2[], closed: boolean): Vec2[] {
  const knots = withoutRepeats(points, closed);
  const count = knots.length;
  if (count < 2) return knots;
  const knotAt = (index: number): Vec2 => {
    if (closed) return present(knots[(index + count) % count], 'a knot');
    // Past either end, the neighbour's mirror image keeps the spline heading straight on.
    if (index < 0) return between(knotAt(1), knotAt(0), 2);
    return knots[index] ?? between(knotAt(count - 2), knotAt(count - 1), 2);
  };
  const spans = Array.from({ length: closed ? count : count - 1 }, (_, index) =>
    flattenSpan(knotAt(index - 1), knotAt(index), knotAt(index + 1), knotAt(index + 2)),
  );
  return closed ? closeLoop(spans.flat()) : [...spans.flat(), knotAt(count - 1)];
}

/** From `start` up to, but without, `end`, by Barry and Goldman's pyramid of interpolations. */
function flattenSpan(before: Vec2, start: Vec2, end: Vec2, after: Vec2): Vec2[] {
  const lead = Math.sqrt(distance(before, start));
  const span = Math.sqrt(distance(start, end));
  const trail = Math.sqrt(distance(end, after));
  return Array.from({ length: PIECES_PER_SPAN }, (_, piece) => {
    if (piece === 0) return start;
    const t = (span * piece) / PIECES_PER_SPAN;
    const chord = between(start, end, t / span);
    const entering = between(between(before, start, (t + lead) / lead), chord, (t + lead) / (lead + span));
    const leaving = between(chord, between(end, after, (t - span) / trail), t / (span + trail));
    return between(entering, leaving, t / span);
  });
}
