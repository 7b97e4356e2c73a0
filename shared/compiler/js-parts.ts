import { type Expr, parameter } from '../ir/expr';
import type { Tape } from '../ir/tape';
import { scalarOf } from '../ir/types';

// V8 never optimises a function of over 60 kB of bytecode, and interprets it 20 times slower. So a long stage is cut
// into parts that are called in turn, and each leaves in the array `io` what later ones need.

const PART_OPERATIONS = 1000;
/** An operation takes about 18 bytes, and twice that if it is rounded. */
const MOST_UNROUNDED_OPERATIONS = 2400;

/** For each part of a tape of scalars, the places that it works out for others. A short tape has no parts. */
export function cutIntoParts(tape: Tape, roots: readonly number[], rounds: boolean): number[][] {
  if (tape.length <= (rounds ? PART_OPERATIONS : MOST_UNROUNDED_OPERATIONS)) return [];
  // A component stays with its vector, and any part can read a leaf for itself.
  const wholeOf = (place: number): number =>
    tape.at(place).op === 'component' ? tape.operandOf(place, 0) : place;
  const partOf = (place: number): number => Math.floor(wholeOf(place) / PART_OPERATIONS);
  const parts = Array.from({ length: Math.ceil(tape.length / PART_OPERATIONS) }, () => new Set<number>());
  const handOn = (place: number): void => {
    if (tape.countOf(wholeOf(place)) > 0) parts[partOf(place)]?.add(place);
  };
  for (const place of tape.under(roots)) {
    for (let index = 0; index < tape.countOf(place); index++) {
      const operand = tape.operandOf(place, index);
      if (partOf(operand) !== partOf(place)) handOn(operand);
    }
  }
  roots.forEach(handOn);
  return parts.filter(({ size }) => size > 0).map((part) => [...part]);
}

/** The line that leaves a scalar in a word of `io`, and the leaf that reads it there. */
export function handOver({ type }: Expr, value: string, word: number): { line: string; leaf: Expr } {
  const scalar = scalarOf(type);
  const read = { f32: `io[${word}]`, u32: `(io[${word}] >>> 0)`, bool: `(io[${word}] !== 0)` }[scalar];
  return {
    line: `io[${word}] = ${scalar === 'bool' ? `(${value}) ? 1 : 0` : value};`,
    leaf: parameter(read, scalar),
  };
}
