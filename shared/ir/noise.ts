import { renewalsByNow, renewalsInLoop } from './cycles';
import { type Expr, stepInput } from './expr';
import {
  add,
  bitAnd,
  defineFunction,
  direction,
  div,
  dot,
  floor,
  less,
  mix,
  mul,
  neg,
  type Operand,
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

const keyOfCell = (cell: Expr): Expr =>
  add(mul(signedBits(x(cell)), COLUMN_STRIDE), mul(signedBits(y(cell)), ROW_STRIDE));
const keyOfCorner = (cellKey: Expr, column: number, row: number): Expr =>
  add(cellKey, (column * COLUMN_STRIDE + row * ROW_STRIDE) >>> 0);

/** 6f⁵ - 15f⁴ + 10f³ has no kink in its slope, so noise has none at a cell's edge. */
const fadeOf = (f: Expr): Expr => mul(mul(mul(f, f), f), add(mul(f, sub(mul(f, 6), 15)), 10));
const easeOf = (t: Expr): Expr => mul(mul(t, t), sub(3, mul(t, 2)));

const latticeGradient = defineFunction('latticeGradient', { key: 'u32' }, ({ key }) => {
  const bits = hash(key);
  return sub(mul(vec2(toF32(bitAnd(bits, 0xffff)), toF32(shiftRight(bits, 16))), 2 / 0xffff), 1);
});

/** The slope of gradient noise whose lattice is a weighted sum of two random ones. */
export const noiseSlope = defineFunction(
  'noiseSlope',
  { point: 'vec2', saltA: 'u32', saltB: 'u32', weights: 'vec2' },
  ({ point, saltA, saltB, weights }) => {
    const cell = floor(point);
    const f = sub(point, cell);
    const cellKey = keyOfCell(cell);
    const corner = (column: number, row: number): { gradient: Expr; height: Expr } => {
      const key = keyOfCorner(cellKey, column, row);
      const gradient = add(
        mul(latticeGradient(add(key, saltA)), x(weights)),
        mul(latticeGradient(add(key, saltB)), y(weights)),
      );
      return { gradient, height: dot(gradient, sub(f, vec2(column, row))) };
    };
    const [a, b, c, d] = [corner(0, 0), corner(1, 0), corner(0, 1), corner(1, 1)];

    const fade = fadeOf(f);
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
function latticesNow(speed: Expr, offset: Operand = 0): { first: Expr; second: Expr; progress: Expr } {
  const loops = less(0, stepInput('loopSec'));
  const perLoop = renewalsInLoop(speed);
  const phase = add(renewalsByNow(speed), offset);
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
  const eased = easeOf(progress);
  // Weights on a circle keep the variance steady; a linear blend would weaken the field half way.
  const weights = mul(direction(mul(eased, Math.PI / 2)), UNIT_SLOPE);
  const slope = noiseSlope(point, hash(add(salt, first)), hash(add(salt, second)), weights);
  return vec2(y(slope), neg(x(slope)));
}

/** Heights and not gradients, whose noise is zero at whole coordinates: just where an artist reads it first. */
function heightAt(point: Expr, salt: Expr): Expr {
  const cell = floor(point);
  const fade = fadeOf(sub(point, cell));
  const cellKey = add(keyOfCell(cell), salt);
  const height = (column: number, row: number): Expr =>
    toF32(shiftRight(hash(keyOfCorner(cellKey, column, row)), 8));
  const along = (row: number): Expr => mix(height(0, row), height(1, row), x(fade));
  return sub(mul(mix(along(0), along(1), y(fade)), 2 ** -23), 1);
}

/** Between two lattices, which share the work of finding the cell. */
export const latticeNoise = defineFunction(
  'latticeNoise',
  { point: 'vec2', saltA: 'u32', saltB: 'u32', share: 'f32' },
  ({ point, saltA, saltB, share }) => mix(heightAt(point, saltA), heightAt(point, saltB), share),
);

/** A number within ±1, smooth in space and time. `offset` sets its clock ahead, in renewals. */
export function smoothNoise(point: Expr, speed: Expr, salt: Expr, offset: Operand = 0): Expr {
  const { first, second, progress } = latticesNow(speed, offset);
  return latticeNoise(point, hash(add(salt, first)), hash(add(salt, second)), easeOf(progress));
}
