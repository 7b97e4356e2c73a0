import { clamp } from '../clamp';
import { isF32, isVec2, type Vec2 } from '../document/values';
import type { Side } from '../ir/sample-row';
import { isRecord } from '../lookup';
import { quote } from '../messages';
import { fixForList, inOrder, keysAround, type Placed, placeProblem } from './keys';

/** Bézier handles, as offsets from their key. Between two keys without any, the curve is straight. */
export interface Handles {
  readonly in?: Vec2;
  readonly out?: Vec2;
}

/** A curve as a file spells it, with its keys in any order. */
export type Curve = readonly (readonly [at: number, value: number, handles?: Handles])[];

export interface CurveKey extends Placed, Handles {
  readonly value: number;
}

/** The four control points of a cubic Bézier. */
export type Segment = readonly [Vec2, Vec2, Vec2, Vec2];

/** Enough to find a place to the last bit of a 32-bit float. */
const BISECTIONS = 30;

export function keysOf(curve: Curve): CurveKey[] {
  return inOrder(curve.map(([at, value, handles]) => ({ at, value, ...handles })));
}

export function spellCurve(keys: readonly CurveKey[]): Curve {
  return keys.map((key) => {
    const handles = { ...(key.in && { in: key.in }), ...(key.out && { out: key.out }) };
    return key.in || key.out ? [key.at, key.value, handles] : [key.at, key.value];
  });
}

/** A handle is held between the two keys, so that the curve never turns back. */
export function segmentBetween(left: CurveKey, right: CurveKey): Segment {
  const tip = ({ at, value }: CurveKey, [x, y]: Vec2 = [0, 0]): Vec2 => [
    clamp(at + x, left.at, right.at),
    value + y,
  ];
  return [tip(left), tip(left, left.out), tip(right, right.in), tip(right)];
}

export function pointOn([a, b, c, d]: Segment, along: number, axis: 0 | 1): number {
  const rest = 1 - along;
  return rest ** 3 * a[axis] + 3 * rest * along * (rest * b[axis] + along * c[axis]) + along ** 3 * d[axis];
}

/** The Bézier's parameter at the place `t`. Bisection, because Newton's method strays at an upright handle. */
export function alongAt(segment: Segment, t: number): number {
  let along = 0;
  for (let step = 1; step <= BISECTIONS; step++) {
    if (pointOn(segment, along + 2 ** -step, 0) <= t) along += 2 ** -step;
  }
  return along;
}

export function curveValue(keys: readonly CurveKey[], t: number, side: Side = 'after'): number {
  const [left, right] = keysAround(keys, t, side);
  if (t <= left.at) return left.value;
  if (t >= right.at) return right.value;
  const segment = segmentBetween(left, right);
  return pointOn(segment, alongAt(segment, t), 1);
}

const isHandle = ([name, offset]: [string, unknown]): boolean =>
  (name === 'in' || name === 'out') && isVec2(offset);

function keyProblem(key: unknown): string | undefined {
  if (!Array.isArray(key) || key.length < 2 || key.length > 3) {
    return `is ${quote(key)}. Write [place, value], such as [0.5, 1].`;
  }
  const [at, value, handles = {}] = key as unknown[];
  if (!isF32(value)) return `has the value ${quote(value)}. Use a number that fits a 32-bit float.`;
  if (!isRecord(handles) || !Object.entries(handles).every(isHandle)) {
    return `has the handles ${quote(handles)}. Write { "in": [x, y], "out": [x, y] }, or one of the two.`;
  }
  return placeProblem(at);
}

export function fixForCurve(value: unknown): string | undefined {
  return fixForList(value, 'key', 'a list of keys, such as [[0, 0], [0.2, 1], [1, 0]]', keyProblem);
}

export const isCurve = (value: unknown): value is Curve => fixForCurve(value) === undefined;
