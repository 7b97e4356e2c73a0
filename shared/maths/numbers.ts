import { periodic, periodicAngle } from '../ir/cycles';
import { constant, type Expr } from '../ir/expr';
import * as ops from '../ir/ops';
import * as total from '../ir/total';
import { type Numeric, numeric, NUMERIC_TYPES } from '../nodes/ports';
import { defineMath, type MathOf } from './definition';

const { add, div, mix, mul, saturate, sub } = ops;

function ofOne(
  title: string,
  help: string,
  build: (x: Expr) => Expr,
  ...keywords: string[]
): MathOf<'x', Numeric> {
  return defineMath({
    title,
    help,
    keywords,
    parameters: { x: numeric(0, 'A number, or a vector or colour, taken component by component.') },
    gives: NUMERIC_TYPES,
    build: ({ x }) => build(x),
  });
}

function ofTwo(
  title: string,
  help: string,
  [a, b]: [number, number],
  build: (a: Expr, b: Expr) => Expr,
  ...keywords: string[]
): MathOf<'a' | 'b', Numeric> {
  return defineMath({
    title,
    help,
    keywords,
    parameters: { a: numeric(a, 'The first operand.'), b: numeric(b, 'The second operand.') },
    gives: NUMERIC_TYPES,
    build: (args) => build(args.a, args.b),
  });
}

const ANY_TYPE = 'for numbers, vectors and colours. A number applies to every component.';

export const ARITHMETIC = {
  add: ofTwo('Add', `a + b, ${ANY_TYPE}`, [0, 0], add, 'plus', 'sum'),
  sub: ofTwo('Subtract', `a − b, ${ANY_TYPE}`, [0, 0], sub, 'minus'),
  mul: ofTwo('Multiply', `a × b, ${ANY_TYPE}`, [1, 1], mul, 'times', 'product'),
  div: ofTwo('Divide', `a ÷ b, ${ANY_TYPE}`, [1, 1], div),
  radians: defineMath({
    title: 'Degrees to radians',
    help: 'Lets you type an angle in degrees.',
    parameters: { degrees: numeric(0, 'The angle.', { unit: '°' }) },
    gives: NUMERIC_TYPES,
    build: ({ degrees }) => mul(degrees, Math.PI / 180),
  }),
  mix: defineMath({
    title: 'Mix',
    help: 'Blends two numbers, vectors or colours.',
    keywords: ['lerp', 'interpolate', 'blend'],
    parameters: {
      a: numeric(0, 'The result when t is 0.'),
      b: numeric(1, 'The result when t is 1.'),
      t: numeric(0.5, 'How far from a to b. Outside 0 to 1 it goes on past them.'),
    },
    gives: NUMERIC_TYPES,
    build: ({ a, b, t }) => mix(a, b, t),
  }),
};

export const OF_ONE = {
  sin: ofOne(
    'Sine',
    'A wave between -1 and 1 that repeats every 2π.',
    (x) => ops.sin(periodicAngle(x)),
    'wave',
    'oscillate',
  ),
  cos: ofOne('Cosine', 'The same wave as the sine, starting at 1.', (x) => ops.cos(periodicAngle(x)), 'wave'),
  tan: ofOne('Tangent', 'The slope of an angle in radians.', (x) =>
    div(ops.sin(periodicAngle(x)), ops.cos(periodicAngle(x))),
  ),
  asin: ofOne('Arcsine', 'The angle with this sine. x is held within -1 to 1.', total.arcSine),
  acos: ofOne('Arccosine', 'The angle with this cosine. x is held within -1 to 1.', total.arcCosine),
  atan: ofOne('Arctangent', 'The angle with this slope.', (x) => total.arcTangent2(x, constant('f32', 1))),
  degrees: ofOne('Radians to degrees', 'An angle in degrees.', (x) => mul(x, 180 / Math.PI)),
  abs: ofOne('Absolute', 'x without its sign.', ops.abs),
  sign: ofOne('Sign', '-1 below zero, 1 above it, and 0 at zero.', total.sign),
  negate: ofOne('Negate', '−x.', ops.neg, 'flip', 'opposite'),
  oneMinus: ofOne('One minus', '1 − x, which turns a fade around.', (x) => sub(1, x), 'invert'),
  saturate: ofOne('Saturate', 'x held within 0 to 1.', saturate),
  floor: ofOne('Floor', 'Rounds down.', ops.floor),
  ceil: ofOne('Ceiling', 'Rounds up.', ops.ceil),
  round: ofOne('Round', 'The nearest whole number. Halves go up: -2.5 gives -2.', ops.round),
  fract: ofOne(
    'Fraction',
    'x − floor(x), which climbs from 0 to 1 over and over.',
    (x) => total.fract(periodic(x, 1)),
    'sawtooth',
  ),
  sqrt: ofOne('Square root', 'The square root, and 0 below zero.', total.squareRoot),
  exp: ofOne('Exponential', 'e to the power x. It stops growing at an x of 88.', total.exponential),
  log: ofOne('Logarithm', 'The natural logarithm, and 0 at or below zero.', total.logarithm),
};

export const OF_TWO = {
  min: ofTwo('Minimum', 'The smaller of a and b.', [0, 1], ops.min),
  max: ofTwo('Maximum', 'The larger of a and b.', [0, 1], ops.max),
  pow: ofTwo(
    'Power',
    'a to the power b. Where that has no answer, as for a negative a and a b that is not whole, it is 0.',
    [1, 2],
    total.power,
    'square',
  ),
  mod: ofTwo(
    'Modulo',
    'Wraps a into the range from 0 to b: -1 modulo 3 is 2. Modulo 0 is 0.',
    [0, 1],
    (a, b) => total.modulo(periodic(a, b), b),
    'remainder',
    'wrap',
    'repeat',
  ),
  step: ofTwo('Step', '0 while b is below a, and 1 from there on.', [0.5, 0], total.step, 'threshold'),
  atan2: ofTwo(
    'Arctangent of a ÷ b',
    'The angle of the point whose y is a and whose x is b, and 0 if both are 0.',
    [0, 1],
    total.arcTangent2,
  ),
};

const x = numeric(0, 'The value.');
const min = numeric(0, 'Where its range starts.');
const max = numeric(1, 'Where its range ends.');
const remapping = {
  x,
  min,
  max,
  from: numeric(0, 'The result when x is at min.'),
  to: numeric(1, 'The result when x is at max.'),
};

export const RANGES = {
  remap: defineMath({
    title: 'Remap',
    help: 'Carries x from one range to another, and stops at its ends. If min equals max, it jumps there.',
    keywords: ['map', 'fit'],
    parameters: remapping,
    gives: NUMERIC_TYPES,
    build: (args) => mix(args.from, args.to, saturate(total.progress(args.x, args.min, args.max))),
  }),
  extrapolate: defineMath({
    title: 'Remap without limits',
    help: 'Carries x from one range to another, and goes on past its ends.',
    keywords: ['unclamped'],
    parameters: remapping,
    gives: NUMERIC_TYPES,
    build: (args) => mix(args.from, args.to, total.progress(args.x, args.min, args.max)),
  }),
  clamp: defineMath({
    title: 'Clamp',
    help: 'Holds x between min and max. If they cross, max wins.',
    keywords: ['limit'],
    parameters: { x, min, max },
    gives: NUMERIC_TYPES,
    build: (args) => ops.clamp(args.x, args.min, args.max),
  }),
  smoothstep: defineMath({
    title: 'Smooth step',
    help: 'Eases from 0 to 1 as x goes from min to max, which may be the lower of the two.',
    keywords: ['falloff'],
    parameters: { min, max, x },
    gives: NUMERIC_TYPES,
    build: (args) => {
      const t = saturate(total.progress(args.x, args.min, args.max));
      return mul(mul(t, t), sub(3, mul(t, 2)));
    },
  }),
};
