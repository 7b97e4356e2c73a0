import { sampleRow } from '../ir/sample-row';
import type { TableRow } from '../ir/types';
import { type Curve, curveValue, keysOf } from './curve';
import { type Gradient, gradientColor, stopsOf } from './gradient';
import { jumpsOf } from './keys';

/** Every edit compiles the effect anew, but leaves all that it did not change as the very same objects. */
const sampled = new WeakMap<Curve | Gradient, TableRow>();

function rowOf(ramp: Curve | Gradient, key: string, sample: (key: string) => TableRow): TableRow {
  const known = sampled.get(ramp);
  if (known?.key === key) return known;
  const row = sample(key);
  sampled.set(ramp, row);
  return row;
}

export function curveRow(curve: Curve): TableRow {
  return rowOf(curve, `curve ${JSON.stringify(curve)}`, (key) => {
    const keys = keysOf(curve);
    return sampleRow(key, (t, side) => curveValue(keys, t, side), jumpsOf(keys));
  });
}

export function sampleGradient(gradient: Gradient, key = ''): TableRow {
  const stops = stopsOf(gradient);
  return sampleRow(key, (t, side) => gradientColor(stops, t, side), jumpsOf(stops));
}

/** A knob's row is its own, whatever it holds. All gradients are as long, so it can be replaced in place. */
export function gradientRow(gradient: Gradient, knob?: string): TableRow {
  const row = rowOf(gradient, `gradient ${JSON.stringify(gradient)}`, (key) => sampleGradient(gradient, key));
  return knob === undefined ? row : { ...row, key: `knob ${JSON.stringify(knob)} ${row.key}`, knob };
}
