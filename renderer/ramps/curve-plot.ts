import type { Vec2 } from '#shared/document/values';
import { present } from '#shared/lookup';
import { type CurveKey, segmentBetween } from '#shared/ramps/curve';

export type ValueRange = readonly [least: number, most: number];

/** The values that a plot must show: every key and handle, and all of `also`. */
export function rangeOf(keys: readonly CurveKey[], also: ValueRange = [0, 1]): ValueRange {
  const values = keys.flatMap((key) => [0, key.in?.[1] ?? 0, key.out?.[1] ?? 0].map((y) => key.value + y));
  return [Math.min(...also, ...values), Math.max(...also, ...values)];
}

/** A point of the curve in a unit square whose y points down. */
export const plotted = ([at, value]: Vec2, [least, most]: ValueRange): Vec2 => [
  at,
  (most - value) / (most - least),
];

/** The whole curve as an SVG path in that square. */
export function curvePath(keys: readonly CurveKey[], range: ValueRange): string {
  const spell = (...points: Vec2[]): string =>
    points.map((point) => plotted(point, range).join(' ')).join(' ');
  const first = present(keys[0], 'a key');
  const segments = keys.slice(1).map((key, index) => {
    const [, ...rest] = segmentBetween(present(keys[index], 'a key'), key);
    return `C${spell(...rest)}`;
  });
  return `M${spell([0, first.value])}H${first.at}${segments.join('')}H1`;
}
