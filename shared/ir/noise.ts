import { type Expr, stepInput, symbol } from './expr';
import {
  abs,
  add,
  bitAnd,
  defineFunction,
  direction,
  div,
  dot,
  floor,
  less,
  max,
  mix,
  mul,
  neg,
  round,
  select,
  shiftRight,
  signedBits,
  sub,
  toF32,
  vec2,
  x,
  y,
} from './ops';
import { hash } from './random';

// Large odd numbers, so that no two nearby lattice points share a key.
const COLUMN_STRIDE = 0x9e3779b1;
const ROW_STRIDE = 0x85ebca77;

/** The slope's root mean square over a cell is 0.7212 for gradients uniform in [-1, 1]². */
const UNIT_SLOPE = 1 / 0.7212;

const latticeGradient = defineFunction('latticeGradient', { key: 'u32' }, ({ key }) => {
  const bits = hash(key);
  return sub(mul(vec2(toF32(bitAnd(bits, 0xffff)), toF32(shiftRight(bits, 16))), 2 / 0xffff), 1);
});

/** The slope of gradient noise whose lattice is a weighted sum of two random ones. */
const noiseSlope = defineFunction(
  'noiseSlope',
  { point: 'vec2', saltA: 'u32', saltB: 'u32', weights: 'vec2' },
  ({ point, saltA, saltB, weights }) => {
    const cell = floor(point);
    const f = sub(point, cell);
    const cellKey = add(mul(signedBits(x(cell)), COLUMN_STRIDE), mul(signedBits(y(cell)), ROW_STRIDE));
    const corner = (column: number, row: number): { gradient: Expr; height: Expr } => {
      const key = add(cellKey, (column * COLUMN_STRIDE + row * ROW_STRIDE) >>> 0);
      const gradient = add(
        mul(latticeGradient(add(key, saltA)), x(weights)),
        mul(latticeGradient(add(key, saltB)), y(weights)),
      );
      return { gradient, height: dot(gradient, sub(f, vec2(column, row))) };
    };
    const [a, b, c, d] = [corner(0, 0), corner(1, 0), corner(0, 1), corner(1, 1)];

    // 6f⁵ - 15f⁴ + 10f³ has no kink in its slope, so the force has none at a cell's edge.
    const fade = mul(mul(mul(f, f), f), add(mul(f, sub(mul(f, 6), 15)), 10));
    const hump = mul(f, sub(1, f));
    const fadeSlope = mul(mul(hump, hump), 30);
    const blended = mix(mix(a.gradient, b.gradient, x(fade)), mix(c.gradient, d.gradient, x(fade)), y(fade));
    const rise = vec2(
      mix(sub(b.height, a.height), sub(d.height, c.height), y(fade)),
      mix(sub(c.height, a.height), sub(d.height, b.height), x(fade)),
    );
    return add(blended, mul(fadeSlope, rise));
  },
);

/**
 * Noise changes by passing from one random lattice to the next, `speed` of them a second.
 * In a loop it passes through a whole number of them and returns to the first.
 */
function latticesNow(speed: Expr): { first: Expr; second: Expr; progress: Expr } {
  const loopSec = stepInput('loopSec');
  const loops = less(0, loopSec);
  const perLoop = max(round(mul(abs(speed), loopSec)), 2);
  const loopSpeed = select(less(0, abs(speed)), div(perLoop, max(loopSec, 1e-6)), 0);
  const phase = mul(symbol('timeSec'), select(loops, loopSpeed, speed));
  const wrap = (index: Expr): Expr =>
    select(loops, sub(index, mul(floor(div(index, perLoop)), perLoop)), index);
  const whole = floor(phase);
  return {
    first: signedBits(wrap(whole)),
    second: signedBits(wrap(add(whole, 1))),
    progress: sub(phase, whole),
  };
}

/** A field without sources or sinks, smooth in space and time, whose root mean square length is 1. */
export function curlNoise(point: Expr, speed: Expr, salt: Expr): Expr {
  const { first, second, progress } = latticesNow(speed);
  const eased = mul(mul(progress, progress), sub(3, mul(progress, 2)));
  // Weights on a circle keep the variance steady; a linear blend would weaken the field half way.
  const weights = mul(direction(mul(eased, Math.PI / 2)), UNIT_SLOPE);
  const slope = noiseSlope(point, hash(add(salt, first)), hash(add(salt, second)), weights);
  return vec2(y(slope), neg(x(slope)));
}
