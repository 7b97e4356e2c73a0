import { expect } from 'vitest';

export const DT = 1 / 60;
/** A 16-bit float near 1 is good to about a thousandth. */
export const HALF_FLOAT = 0.002;

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
export const std = (values) => Math.sqrt(mean(values.map((value) => value ** 2)) - mean(values) ** 2);
export const correlation = (a, b) =>
  (mean(a.map((value, index) => value * b[index])) - mean(a) * mean(b)) / (std(a) * std(b));
export const range = (count, make = (index) => index) =>
  Array.from({ length: count }, (_, index) => make(index));
export const gapsOf = (values) => values.slice(1).map((value, index) => value - values[index]);

/** For numbers and for lists of them. */
export function expectNear(actual, expected, tolerance) {
  const [got, wanted] = [actual, expected].map((value) => (typeof value === 'number' ? [value] : [...value]));
  expect(got).toHaveLength(wanted.length);
  const at = got.findIndex((value, index) => !(Math.abs(value - wanted[index]) <= tolerance));
  expect(at, `${got[at]} should be within ${tolerance} of ${wanted[at]}`).toBe(-1);
}
