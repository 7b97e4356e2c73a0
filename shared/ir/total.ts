import { component, type Expr, vector } from './expr';
import {
  abs,
  angleOf,
  clamp,
  div,
  exp,
  floor,
  less,
  log,
  max,
  min,
  mul,
  neg,
  not,
  pow,
  select,
  sqrt,
  sub,
  vec2,
} from './ops';
import { widthOf } from './types';

// WGSL leaves these functions undefined for some arguments, and JavaScript gives NaN.
// Here each has an answer for every number, and no primitive is handed one that it cannot take.

/** The smallest 32-bit float that every GPU keeps apart from zero. */
const TINIEST = 2 ** -126;
/** e to this power still fits a 32-bit float. */
const LARGEST_EXPONENT = 88;

/** Makes a function of numbers work on vectors, component by component. A number applies to each. */
function componentwise<Args extends Expr[]>(ofNumbers: (...args: Args) => Expr): (...args: Args) => Expr {
  return (...args) => {
    const types = args.map(({ type }) => type);
    const type = types.includes('color') ? 'color' : types.find((each) => widthOf(each) > 1);
    if (!type) return ofNumbers(...args);
    const partAt = (index: number): Expr => ofNumbers(...(args.map((arg) => component(arg, index)) as Args));
    return vector(type, [...Array(widthOf(type)).keys()].map(partAt));
  };
}

const isNonZero = (value: Expr): Expr => less(0, abs(value));

export const fract = (value: Expr): Expr => sub(value, floor(value));

export const sign = componentwise((value: Expr) => select(less(0, value), 1, select(less(value, 0), -1, 0)));

export const step = componentwise((edge: Expr, value: Expr) => select(less(value, edge), 0, 1));

export const squareRoot = (value: Expr): Expr => sqrt(max(value, 0));

export const exponential = (value: Expr): Expr => exp(min(value, LARGEST_EXPONENT));

export const logarithm = componentwise((value: Expr) => log(select(less(0, value), value, 1)));

/** A negative base has only its whole powers; the others are 0, as are all powers of 0 but the 0th. */
export const power = componentwise((base: Expr, exponent: Expr) => {
  const signIfWhole = select(isNonZero(fract(mul(exponent, 0.5))), -1, 1);
  const ofNegative = select(isNonZero(fract(exponent)), 0, signIfWhole);
  const ofZero = select(isNonZero(exponent), 0, 1);
  const size = pow(select(less(abs(base), TINIEST), 1, abs(base)), exponent);
  return mul(size, select(less(abs(base), TINIEST), ofZero, select(less(base, 0), ofNegative, 1)));
});

/** It has the divisor's sign, so a pattern repeats evenly through zero. Modulo 0 is 0. */
export const modulo = componentwise((value: Expr, divisor: Expr) => {
  const times = floor(div(value, select(isNonZero(divisor), divisor, 1)));
  const rest = sub(value, mul(divisor, times));
  // A GPU's division may fall a shade short of a whole number, which leaves a whole divisor.
  return select(less(abs(rest), abs(divisor)), rest, 0);
});

/** In (-π, π], and 0 for (0, 0). The sign of a zero plays no part, since a GPU need not keep it. */
export const arcTangent2 = componentwise((y: Expr, x: Expr) => {
  const angle = angleOf(vec2(x, abs(y)));
  return select(less(y, 0), neg(angle), angle);
});

const otherLeg = (leg: Expr): Expr => squareRoot(sub(1, mul(leg, leg)));

export const arcSine = (value: Expr): Expr => arcTangent2(clamp(value, -1, 1), otherLeg(value));

export const arcCosine = (value: Expr): Expr => arcTangent2(otherLeg(value), clamp(value, -1, 1));

/** 0 at `from` and 1 at `to`, and on in a line. An empty range is a step. */
export const progress = componentwise((value: Expr, from: Expr, to: Expr) => {
  const span = sub(to, from);
  const isEmpty = not(isNonZero(span));
  return select(isEmpty, step(from, value), div(sub(value, from), select(isEmpty, 1, span)));
});
