import { type Expr, rowStart, tableAt, vector } from './expr';
import { add, floor, min, mix, mul, saturate, sub, toU32 } from './ops';
import { PIECES } from './table-size';
import { type TableRow, widthOf } from './types';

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

/** The row's value at `t` in [0, 1]. Which row it is, and what it holds, are data. */
export function lookUp(row: TableRow, t: Expr, type: 'f32' | 'color' = 'f32'): Expr {
  const width = widthOf(type);
  const place = mul(saturate(t), PIECES);
  const piece = min(floor(place), PIECES - 1);
  const first = add(rowStart(row), toU32(mul(piece, 2 * width)));
  const valueFrom = (offset: number): Expr => {
    const word = (index: number): Expr => tableAt(offset + index === 0 ? first : add(first, offset + index));
    return type === 'f32' ? word(0) : vector(type, [0, 1, 2, 3].map(word));
  };
  return mix(valueFrom(0), valueFrom(width), sub(place, piece));
}
