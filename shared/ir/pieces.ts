import { type Expr, tableAt } from './expr';
import { add, less, mul, rem, select, toU32 } from './ops';

/** A part of a shape, such as a segment, a triangle or a cell of a mask. */
export interface Piece {
  /** Its length or its area. */
  readonly weight: number;
  readonly values: readonly number[];
}

/** Before its values, a piece has the chance that it is kept and the piece to take otherwise. */
const ALIAS_WORDS = 2;

/**
 * Lays out pieces for `pickPiece`, by Vose's alias method: their number, then each in turn. There must be at
 * least one. If none has any weight, all are as likely.
 */
export function packPieces(pieces: readonly Piece[]): Float32Array {
  const total = pieces.reduce((sum, { weight }) => sum + weight, 0);
  const slots = pieces.map(({ weight, values }, index) => ({
    index,
    values,
    kept: total > 0 ? (weight * pieces.length) / total : 1,
    alias: index,
  }));
  const light = slots.filter(({ kept }) => kept < 1);
  for (const heavy of slots.filter(({ kept }) => kept >= 1)) {
    for (let slot; heavy.kept >= 1 && (slot = light.pop());) {
      slot.alias = heavy.index;
      heavy.kept -= 1 - slot.kept;
    }
    if (heavy.kept < 1) light.push(heavy);
  }
  const stride = ALIAS_WORDS + (pieces[0]?.values.length ?? 0);
  const packed = new Float32Array(1 + slots.length * stride);
  packed[0] = slots.length;
  for (const { index, kept, alias, values } of slots)
    packed.set([kept, alias, ...values], 1 + index * stride);
  return packed;
}

/** Picks by weight, in constant time, among the pieces packed at `start`. Gives a reader of that piece's values. */
export function pickPiece(start: Expr, valueCount: number, random: () => Expr): (index: number) => Expr {
  const wordOf = (piece: Expr): Expr => add(add(start, 1), mul(piece, ALIAS_WORDS + valueCount));
  // In whole numbers, because rounding a product could make back ends pick different pieces.
  const slot = rem(toU32(mul(random(), 2 ** 24)), toU32(tableAt(start)));
  const word = wordOf(slot);
  const picked = wordOf(select(less(random(), tableAt(word)), slot, toU32(tableAt(add(word, 1)))));
  return (index) => tableAt(add(picked, ALIAS_WORDS + index));
}
