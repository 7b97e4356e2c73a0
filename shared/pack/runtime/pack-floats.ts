import { type PackedFloats, TABLE_LAG } from '../../runtime/pack-format';

/** A cubic's fourth differences are only rounding. */
const MOST_PASSES = 4;

/** Exact, and in the fewest digits. A smooth row becomes mostly 0, 1 and -1, which gzip shrinks well. */
export function packFloats(floats: Float32Array): PackedFloats {
  let bits = new Int32Array(floats.slice().buffer);
  let best: PackedFloats = [0, ...bits];
  for (let passes = 1; passes <= MOST_PASSES; passes++) {
    bits = bits.map((word, at, all) => word - (all[at - TABLE_LAG] ?? 0));
    if (bits.join().length + 2 < best.join().length) best = [passes, ...bits];
  }
  return best;
}
