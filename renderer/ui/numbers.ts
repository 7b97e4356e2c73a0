import { clamp } from '#shared/clamp';

export interface NumberLimits {
  readonly min?: number | undefined;
  readonly max?: number | undefined;
  readonly whole?: boolean | undefined;
  /** A value near zero scrubs as fast as one of this size. */
  readonly typicalSize?: number | undefined;
}

export function withinLimits(value: number, { min, max, whole }: NumberLimits): number {
  return clamp(whole ? Math.round(value) : value, min, max);
}

/** Drops the noise of binary fractions, which would otherwise reach the file. */
export function tidy(value: number, digits = 12): number {
  return Number(value.toPrecision(digits));
}

/** Short enough for a field. Whole digits are never rounded away. */
export function formatNumber(value: number): string {
  return String(Math.abs(value) >= 1e4 ? Math.round(value) : tidy(value, 4));
}

export const formatPercent = (share: number): string => `${Math.round(share * 100)}%`;

export function formatBytes(bytes: number): string {
  if (bytes < 1000) return `${bytes} B`;
  return bytes < 1000 * 1024 ? `${tidy(bytes / 1024, 3)} KiB` : `${tidy(bytes / 1024 ** 2, 3)} MiB`;
}

/** What one pixel of scrubbing adds: it follows the value's size, so 0.5 and 5000 are as easy to tune. */
function scrubStep(start: number, limits: NumberLimits): number {
  const { min = -Infinity, max = Infinity, whole, typicalSize = 1 } = limits;
  const span = max - min;
  const size = span <= 10 ? span : Math.max(Math.abs(start) || 10, typicalSize);
  const step = 10 ** (Math.round(Math.log10(size || 1)) - 2);
  return whole ? Math.max(step, 0.1) : step;
}

/** The value after scrubbing `distancePx` to the right of `start`. */
export function scrubbed(start: number, distancePx: number, limits: NumberLimits): number {
  const step = scrubStep(start, limits);
  const finestStep = step / 10;
  return withinLimits(tidy(Math.round((start + distancePx * step) / finestStep) * finestStep), limits);
}
