import { type Amount, between } from '../amounts';
import type { GraphDraft } from '../graph-draft';

/** A number that each particle draws evenly from `mean` ± `variance`. The variance is never negative. */
export interface Spread {
  readonly mean: number;
  readonly variance: number;
}

export const lowest = ({ mean, variance }: Spread): number => mean - variance;
export const highest = ({ mean, variance }: Spread): number => mean + variance;
export const isZero = ({ mean, variance }: Spread): boolean => mean === 0 && variance === 0;

export const times = ({ mean, variance }: Spread, factor: number): Spread => ({
  mean: mean * factor,
  variance: variance * Math.abs(factor),
});

export const plus = ({ mean, variance }: Spread, amount: number): Spread => ({
  mean: mean + amount,
  variance,
});

export const drawn = (graph: GraphDraft, id: string, spread: Spread): Amount =>
  between(graph, id, lowest(spread), highest(spread));

export function drawnFromZero(graph: GraphDraft, id: string, spread: Spread): Amount {
  if (highest(spread) <= 0) return 0;
  const a = drawn(graph, id, spread);
  return lowest(spread) < 0 ? graph.add(`${id}Clamped`, 'math.binary', { a, b: 0 }, { function: 'max' }) : a;
}
