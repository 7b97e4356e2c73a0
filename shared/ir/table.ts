import { type Expr, rowStart, tableAt } from './expr';
import { add, floor, min, mix, mul, saturate, sub, toU32 } from './ops';
import type { TableRow } from './types';

/** Straight lines between this many pieces follow a cubic ease to within 0.00002. */
const PIECES = 256;

export function sampleRow(key: string, valueAt: (t: number) => number): TableRow {
  return { key, samples: Float32Array.from({ length: PIECES + 1 }, (_, index) => valueAt(index / PIECES)) };
}

/** The row's value at `t` in [0, 1]. Which row it is, and what it holds, are data. */
export function lookUp(row: TableRow, t: Expr): Expr {
  const place = mul(saturate(t), PIECES);
  const piece = min(floor(place), PIECES - 1);
  const index = add(rowStart(row), toU32(piece));
  return mix(tableAt(index), tableAt(add(index, 1)), sub(place, piece));
}
