import { clamp } from '#shared/clamp';
import type { KnobScale } from '#shared/document/schema';
import { tidy } from './numbers';

export interface SliderRange {
  readonly min: number;
  readonly max: number;
  readonly scale?: KnobScale | undefined;
}

/** A log range that touches zero is reported as a problem; its slider stays usable meanwhile. */
const isLog = ({ min, max, scale }: SliderRange): boolean => scale === 'log' && min * max > 0;

/** How far along the track a value lies, from 0 to 1. */
export function fractionOf(value: number, range: SliderRange): number {
  const { min, max } = range;
  if (!(max > min)) return 0;
  const inside = clamp(value, min, max);
  return isLog(range) ? Math.log(inside / min) / Math.log(max / min) : (inside - min) / (max - min);
}

/** The value at a fraction of the track, with no more digits than a pointer can mean. */
export function valueAt(fraction: number, range: SliderRange): number {
  const { min, max } = range;
  if (fraction <= 0 || !(max > min)) return min;
  if (fraction >= 1) return max;
  const exact = isLog(range) ? min * (max / min) ** fraction : min + (max - min) * fraction;
  const span = isLog(range) ? Math.abs(exact * Math.log(max / min)) : max - min;
  const step = 10 ** Math.floor(Math.log10(span / 200));
  return clamp(tidy(Math.round(exact / step) * step), min, max);
}
