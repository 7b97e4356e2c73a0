import type { Expr } from './expr';
import { abs, add, components, isFiniteSize, mul, type Operand, select } from './ops';

/** Out here, 32-bit floats are 128 px apart. What gets so far has blown up, and is lost as if it were infinite. */
const HORIZON_PX = 2 ** 30;
/** The first power of two that a 32-bit float cannot hold. */
const OVERFLOW = 2 ** 128;

const sizeOf = (values: readonly Expr[]): Expr =>
  values.flatMap((value) => components(abs(value))).reduce((sum, part) => add(sum, part));

/** False too where their sum overflows, as a sum of them in a shader would. */
export const areFinite = (...values: Expr[]): Expr => isFiniteSize(sizeOf(values));

/** By an overflow, because a GPU may answer anything when it compares what is not a number. */
export const areWithinHorizon = (...values: Expr[]): Expr =>
  isFiniteSize(mul(sizeOf(values), OVERFLOW / HORIZON_PX));

export const finiteOr = (value: Expr, fallback: Operand): Expr => select(areFinite(value), value, fallback);
