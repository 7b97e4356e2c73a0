import { PIECES } from '../../ir/table-size';
import type { PackedFloats, PackedRun } from '../../runtime/pack-format';

/** The row of a curve, and a quarter of that of a gradient. */
const BLOCK_WORDS = 2 * PIECES;

/**
 * For a curve, whose pieces have two words, and a gradient, whose pieces have eight. A piece starts where the
 * last one ended, which the first lag turns to zeros. A cubic's fourth differences are only rounding.
 */
const CHOICES = [
  [],
  ...[1, 4].flatMap((width) => [0, 1, 2, 3].map((more) => [width, ...Array<number>(more).fill(2 * width)])),
];

const differences = (bits: Int32Array, lags: readonly number[]): Int32Array =>
  lags.reduce((words, lag) => words.map((word, at) => word - (words[at - lag] ?? 0)), bits);

/** Exact, and in few digits. A smooth row becomes mostly 0, 1 and -1, which gzip shrinks well. */
export function packFloats(floats: Float32Array): PackedFloats {
  const bits = new Int32Array(floats.slice().buffer);
  const runs: { lags: number[]; start: number; end: number }[] = [];
  for (let start = 0; start < bits.length; start += BLOCK_WORDS) {
    const end = start + BLOCK_WORDS;
    const digits = CHOICES.map((lags) => differences(bits.subarray(start, end), lags).join().length);
    const lags = CHOICES[digits.indexOf(Math.min(...digits))] ?? [];
    const last = runs.at(-1);
    if (last?.lags === lags) last.end = end;
    else runs.push({ lags, start, end });
  }
  return runs.map(({ lags, start, end }): PackedRun => [
    lags,
    ...differences(bits.subarray(start, end), lags),
  ]);
}
