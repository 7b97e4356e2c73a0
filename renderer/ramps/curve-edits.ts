import { clamp } from '#shared/clamp';
import type { Vec2 } from '#shared/document/values';
import { present } from '#shared/lookup';
import { alongAt, type CurveKey, curveValue, pointOn, segmentBetween } from '#shared/ramps/curve';
import { tidy } from '../ui/numbers';
import { type Edited, inserted } from './places';

type Keys = readonly CurveKey[];
export type HandleSide = 'in' | 'out';

const keyAt = (keys: Keys, index: number): CurveKey => present(keys[index], 'a key');
const offset = (x: number, y: number): Vec2 => [Number(x.toFixed(4)) || 0, tidy(y, 4) || 0];

/** A key stops at its neighbours, where it makes a hard step. */
export function withKeyAt(keys: Keys, index: number, [at, value]: Vec2): Keys {
  const inside = clamp(at, keys[index - 1]?.at ?? 0, keys[index + 1]?.at ?? 1);
  return keys.with(index, { ...keyAt(keys, index), at: inside, value });
}

/** Adds a key on the curve, and splits the Bézier there so that the shape stays as it is. */
export function withKeyAdded(keys: Keys, at: number): Edited<CurveKey> {
  const added = inserted(keys, { at, value: tidy(curveValue(keys, at), 4) });
  const { index } = added;
  const [left, right] = [keys[index - 1], keys[index]];
  if (!left || !right || !(left.out ?? right.in)) return added;

  const segment = segmentBetween(left, right);
  const [a, b, c, d] = segment;
  const along = alongAt(segment, at);
  const rest = 1 - along;
  const both = (part: (axis: 0 | 1) => number): Vec2 => offset(part(0), part(1));
  // De Casteljau's construction: the new handles end on the two quadratics inside the cubic.
  const toQuadratic = (p: Vec2, q: Vec2, r: Vec2): Vec2 =>
    both(
      (axis) =>
        rest ** 2 * p[axis] +
        2 * rest * along * q[axis] +
        along ** 2 * r[axis] -
        pointOn(segment, along, axis),
    );
  const split = [
    { ...left, out: both((axis) => along * (b[axis] - a[axis])) },
    { ...keyAt(added.keys, index), in: toQuadratic(a, b, c), out: toQuadratic(b, c, d) },
    { ...right, in: both((axis) => rest * (c[axis] - d[axis])) },
  ];
  return { keys: keys.toSpliced(index - 1, 2, ...split), index };
}

/** Where a handle's tip takes effect, or undefined if there is no such handle or nothing on that side. */
export function handleTip(keys: Keys, index: number, side: HandleSide): Vec2 | undefined {
  const [key, neighbour] = [keys[index], keys[side === 'in' ? index - 1 : index + 1]];
  if (!key?.[side] || !neighbour) return undefined;
  return side === 'in' ? segmentBetween(neighbour, key)[2] : segmentBetween(key, neighbour)[1];
}

/** The key's other handle turns with this one, which keeps the curve smooth, unless it moves `alone`. */
export function withHandleAt(keys: Keys, index: number, side: HandleSide, tip: Vec2, alone: boolean): Keys {
  const key = keyAt(keys, index);
  const [least, most] = side === 'in' ? [keys[index - 1]?.at, key.at] : [key.at, keys[index + 1]?.at];
  const [x, y] = offset(clamp(tip[0], least, most) - key.at, tip[1] - key.value);
  const otherSide = side === 'in' ? 'out' : 'in';
  const other = key[otherSide];
  const ratio = other && !alone ? -Math.hypot(...other) / Math.hypot(x, y) : NaN;
  const turned = Number.isFinite(ratio) && { [otherSide]: offset(x * ratio, y * ratio) };
  return keys.with(index, { ...key, [side]: [x, y], ...turned });
}

export const hasHandles = (key: CurveKey | undefined): boolean => Boolean(key?.in ?? key?.out);

/** New handles lie level at an end, a peak or a dip, so that the curve does not overshoot there. */
export function withHandlesToggled(keys: Keys, index: number): Keys {
  const key = keyAt(keys, index);
  const { at, value } = key;
  if (hasHandles(key)) return keys.with(index, { at, value });
  const [left, right] = [keys[index - 1], keys[index + 1]];
  const passes = left && right && right.at > left.at && (value - left.value) * (right.value - value) > 0;
  const slope = passes ? (right.value - left.value) / (right.at - left.at) : 0;
  const toward = (other: CurveKey): Vec2 => offset((other.at - at) / 3, (slope * (other.at - at)) / 3);
  return keys.with(index, {
    at,
    value,
    ...(left && { in: toward(left) }),
    ...(right && { out: toward(right) }),
  });
}
