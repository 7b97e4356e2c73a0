import { type Expr, symbol } from '../ir/expr';
import { add, div, less, mul, select, shiftRight, toF32, vec2 } from '../ir/ops';
import { choice } from './options';

export const DISTRIBUTION_OPTION = choice(
  ['uniform', 'even', 'bell'],
  '"uniform" makes every value as likely. "even" spaces a burst exactly, in birth order, and leaves no gaps or clumps in a flow. "bell" favours the middle.',
);

type Distribution = (typeof DISTRIBUTION_OPTION)['default'];

const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;
/** The real root of x³ = x + 1, which is to two dimensions what the golden ratio is to one. */
export const PLASTIC_RATIO = 1.324717957244746;

/** The fraction of 1/2 + spawnIndex × `step`. In fixed point it is as exact after a billion births. */
function stepping(step: number): Expr {
  const bits = add(mul(symbol('spawnIndex'), Math.round(step * 2 ** 32)), 2 ** 31);
  return mul(toF32(shiftRight(bits, 8)), 2 ** -24);
}

/** Each number in [0, 1) lands in one of the widest gaps that those before it have left. */
export const goldenShare = (): Expr => stepping(1 / GOLDEN_RATIO);

export const isInBurst = (): Expr => less(1, symbol('spawnCount'));

/** The middles of equal parts, so that a range that wraps, such as a full turn, has no double at its ends. */
const burstShare = (): Expr => div(add(toF32(symbol('spawnIndex')), 0.5), toF32(symbol('spawnCount')));

/** A number in [0, 1) for each particle. */
export function drawShare(distribution: Distribution, random: () => Expr): Expr {
  switch (distribution) {
    case 'uniform':
      return random();
    case 'even':
      return select(isInBurst(), burstShare(), goldenShare());
    case 'bell':
      // Close to a normal distribution with a deviation of 1/6, but never out of range.
      return div(add(add(random(), random()), random()), 3);
  }
}

/** A point in the unit square for each particle. An even burst is a Fibonacci lattice. */
export function drawSharePair(distribution: Distribution, random: () => Expr): Expr {
  if (distribution !== 'even') return vec2(drawShare(distribution, random), drawShare(distribution, random));
  const inFlow = vec2(stepping(1 / PLASTIC_RATIO), stepping(1 / PLASTIC_RATIO ** 2));
  return select(isInBurst(), vec2(burstShare(), goldenShare()), inFlow);
}
