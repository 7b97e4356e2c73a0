import { type Expr, rowStart, tableAt, vector } from './expr';
import { add, floor, min, mix, mul, saturate, sub, toU32 } from './ops';
import { PIECES } from './table-size';
import { type TableRow, widthOf } from './types';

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
