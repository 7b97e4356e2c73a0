import { clamp } from '#shared/clamp';
import type { Placed } from '#shared/ramps/keys';
import { tidy } from '../ui/numbers';

/** A list after an edit, and where the key that was edited now is. */
export interface Edited<Key> {
  readonly keys: readonly Key[];
  readonly index: number;
}

/** Rounds to hundredths of about `span`, or thousandths when `fine`. Round places make a hard step easy to hit. */
export function snapped(value: number, fine: boolean, span = 1): number {
  const step = 10 ** (Math.round(Math.log10(span)) - (fine ? 3 : 2));
  return tidy(Math.round(value / step) * step) || 0;
}

export function inserted<Key extends Placed>(keys: readonly Key[], key: Key): Edited<Key> {
  const index = keys.filter(({ at }) => at <= key.at).length;
  return { keys: keys.toSpliced(index, 0, key), index };
}

/** Halfway to the next key, or across the widest gap if that one has no room. */
export function placeAfter(keys: readonly Placed[], index: number): number {
  const borders = [0, ...keys.map(({ at }) => at), 1];
  const gaps = borders.slice(1).map((end, gap) => ({ end, width: end - (borders[gap] ?? 0) }));
  const next = gaps[index + 1];
  const { end, width } =
    next && next.width > 0.01 ? next : gaps.reduce((a, b) => (b.width > a.width ? b : a));
  return clamp(snapped(end - width / 2, true), 0, 1);
}

export const percent = (share: number): string => `${tidy(share * 100, 6)}%`;
