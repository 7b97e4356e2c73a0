import { PIECES } from './table-size';
import type { TableRow } from './types';

/** Which of its two values is meant, where a function jumps. */
export type Side = 'before' | 'after';

/**
 * Each piece has its own two ends, so a row can jump. Each of `jumps` moves to the nearest border between
 * pieces, and no value in between ever shows.
 */
export function sampleRow(
  key: string,
  valueAt: (t: number, side: Side) => number | readonly number[],
  jumps: readonly number[] = [],
): TableRow {
  const pieces = Array.from({ length: PIECES }, (_, piece) => {
    const middle = (piece + 0.5) / PIECES;
    const start = Math.max(piece / PIECES, ...jumps.filter((at) => at <= middle));
    const end = Math.min((piece + 1) / PIECES, ...jumps.filter((at) => at > middle));
    return [valueAt(start, 'after'), valueAt(end, 'before')];
  });
  return { key, samples: Float32Array.from(pieces.flat(2)) };
}
