import type { Effect } from '../document/schema';
import { findCycles } from '../ir/cycles';
import type { Expr } from '../ir/expr';
import { abs } from '../ir/ops';
import type { BuiltGraph } from './build-graph';
import { exprsOf } from './canonical-order';
import { largestValue } from './largest-value';
import type { ClockUses } from './program';

export function clockUsesOf({ outputs }: BuiltGraph, knobs: Effect['knobs']): ClockUses {
  const roots = outputs.flatMap(({ contribution }) => exprsOf(contribution));
  const { waves, noises, readsOpenly } = findCycles(roots);
  const distinct = (rates: readonly Expr[]): number[] =>
    [...new Set(rates.map((rate) => largestValue(abs(rate), knobs)))]
      .filter((rate) => rate > 0)
      .sort((a, b) => a - b);
  return { wavesPerSec: distinct(waves), renewalsPerSec: distinct(noises), readsOpenly };
}
