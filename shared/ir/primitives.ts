import type { ScalarType } from './types';

export interface Primitive {
  readonly takes: readonly ScalarType[];
  readonly gives: ScalarType;
  /** What it means. A bool is 0 or 1 here. */
  readonly evaluate: (a: number, b: number, c: number) => number;
}

const MAX_U32 = 2 ** 32 - 1;
const MAX_F32 = 3.4028234663852886e38;

const of =
  (gives: ScalarType, ...takes: ScalarType[]) =>
  (evaluate: Primitive['evaluate']): Primitive => ({ takes, gives, evaluate });
const unary = of('f32', 'f32');
const binary = of('f32', 'f32', 'f32');
const comparison = of('bool', 'f32', 'f32');
const logic = of('bool', 'bool', 'bool');
const integer = of('u32', 'u32', 'u32');

/**
 * All that a back end has to know; every node is built from these.
 * One that gives an f32 also works on vectors, component by component.
 */
export const PRIMITIVES = {
  add: binary((a, b) => a + b),
  sub: binary((a, b) => a - b),
  mul: binary((a, b) => a * b),
  div: binary((a, b) => a / b),
  min: binary((a, b) => Math.min(a, b)),
  max: binary((a, b) => Math.max(a, b)),
  neg: unary((a) => -a),
  abs: unary(Math.abs),
  floor: unary(Math.floor),
  ceil: unary(Math.ceil),
  sqrt: unary(Math.sqrt),
  exp: unary(Math.exp),
  log: unary(Math.log),
  /** For a base above zero. */
  pow: binary(Math.pow),
  /** For y and x that are not both zero. */
  atan2: binary(Math.atan2),
  sin: unary(Math.sin),
  cos: unary(Math.cos),
  select: of('f32', 'bool', 'f32', 'f32')((condition, a, b) => (condition ? a : b)),

  less: comparison((a, b) => Number(a < b)),
  lessU: of('bool', 'u32', 'u32')((a, b) => Number(a < b)),
  /** For a number that cannot be negative. */
  isFiniteSize: of('bool', 'f32')((a) => Number(a <= MAX_F32)),
  and: logic((a, b) => a & b),
  or: logic((a, b) => a | b),
  not: of('bool', 'bool')((a) => 1 - a),

  addU: integer((a, b) => (a + b) >>> 0),
  subU: integer((a, b) => (a - b) >>> 0),
  mulU: integer((a, b) => Math.imul(a, b) >>> 0),
  divU: integer((a, b) => (a / b) >>> 0),
  remU: integer((a, b) => (a % b) >>> 0),
  minU: integer((a, b) => Math.min(a, b)),
  xor: integer((a, b) => (a ^ b) >>> 0),
  bitAnd: integer((a, b) => (a & b) >>> 0),
  shiftLeft: integer((a, b) => (a << b) >>> 0),
  shiftRight: integer((a, b) => a >>> b),
  selectU: of('u32', 'bool', 'u32', 'u32')((condition, a, b) => (condition ? a : b)),

  toF32: of('f32', 'u32')((a) => a),
  /** Rounds toward zero, and stops at either end of the range. */
  toU32: of('u32', 'f32')((a) => Math.min(Math.max(a, 0), MAX_U32) >>> 0),
  /** A signed whole number as two's complement, for hashing. */
  signedBits: of('u32', 'f32')((a) => a >>> 0),
} satisfies Record<string, Primitive>;

export type PrimitiveName = keyof typeof PRIMITIVES;
