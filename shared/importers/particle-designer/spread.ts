import type { Input } from '../../document/schema';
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

/** The number itself, or a Random number node if it varies. */
export const drawn = (graph: GraphDraft, id: string, spread: Spread): Input =>
  spread.variance === 0
    ? spread.mean
    : graph.add(id, 'gen.randomRange', { min: lowest(spread), max: highest(spread) });
