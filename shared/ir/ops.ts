import { call, component, constant, type Expr, type IrFunction, parameter, primitive, vector } from './expr';
import { type PrimitiveName, PRIMITIVES } from './primitives';
import { type IrType, widthOf } from './types';

/** A plain number stands for a constant of whichever type is wanted there. */
export type Operand = Expr | number;

function apply(name: PrimitiveName, a: Operand, b?: Operand, c?: Operand): Expr {
  const first = operandOf(name, 0, a);
  if (b === undefined) return primitive(name, [first]);
  const second = operandOf(name, 1, b);
  return primitive(name, c === undefined ? [first, second] : [first, second, operandOf(name, 2, c)]);
}

const operandOf = (name: PrimitiveName, index: number, operand: Operand): Expr =>
  typeof operand === 'number' ? constant(PRIMITIVES[name].takes[index] ?? 'f32', operand) : operand;

type Unary = (a: Operand) => Expr;
type Binary = (a: Operand, b: Operand) => Expr;

const isU32 = (operand: Operand): boolean => typeof operand !== 'number' && operand.type === 'u32';
const unary =
  (name: PrimitiveName): Unary =>
  (a) =>
    apply(name, a);
const binary =
  (name: PrimitiveName, forU32 = name): Binary =>
  (a, b) =>
    apply(isU32(a) || isU32(b) ? forU32 : name, a, b);

export const add = binary('add', 'addU');
export const sub = binary('sub', 'subU');
export const mul = binary('mul', 'mulU');
export const div = binary('div', 'divU');
export const min = binary('min', 'minU');
export const max = binary('max');
export const rem = binary('remU');
export const xor = binary('xor');
export const bitAnd = binary('bitAnd');
export const shiftLeft = binary('shiftLeft');
export const shiftRight = binary('shiftRight');
export const less = binary('less', 'lessU');
export const and = binary('and');
export const or = binary('or');
export const not = unary('not');
export const neg = unary('neg');
export const abs = unary('abs');
export const floor = unary('floor');
export const ceil = unary('ceil');
export const sqrt = unary('sqrt');
export const exp = unary('exp');
export const log = unary('log');
export const pow = binary('pow');
export const sin = unary('sin');
export const cos = unary('cos');
export const isFiniteSize = unary('isFiniteSize');
export const toF32 = unary('toF32');
export const toU32 = unary('toU32');
export const signedBits = unary('signedBits');

export function select(condition: Expr, ifTrue: Operand, ifFalse: Operand): Expr {
  return apply(isU32(ifTrue) || isU32(ifFalse) ? 'selectU' : 'select', condition, ifTrue, ifFalse);
}

const float = (operand: Operand): Expr => (typeof operand === 'number' ? constant('f32', operand) : operand);

export const vec2 = (first: Operand, second: Operand): Expr => vector('vec2', [float(first), float(second)]);
export const x = (value: Expr): Expr => component(value, 0);
export const y = (value: Expr): Expr => component(value, 1);

/** The components of `value`, with a scalar repeated to fill `type`. */
export function components(value: Expr, type: IrType = value.type): Expr[] {
  return Array.from({ length: widthOf(type) }, (_, index) => component(value, index));
}

export function widen(value: Expr, type: IrType): Expr {
  return widthOf(value.type) === widthOf(type) ? value : vector(type, components(value, type));
}

export const mix = (from: Operand, to: Operand, t: Operand): Expr => add(from, mul(sub(to, from), t));
export const clamp = (value: Operand, low: Operand, high: Operand): Expr => min(max(value, low), high);
export const saturate = (value: Operand): Expr => clamp(value, 0, 1);
export const round = (value: Operand): Expr => floor(add(value, 0.5));
export const dot = (a: Expr, b: Expr): Expr => components(mul(a, b)).reduce((sum, part) => add(sum, part));
export const length = (value: Expr): Expr => sqrt(dot(value, value));
/** A quarter turn clockwise on screen. */
export const perpendicular = (value: Expr): Expr => vec2(neg(y(value)), x(value));
/** Clockwise from pointing right, and 0 for the zero vector. */
export const angleOf = (value: Expr): Expr =>
  select(less(0, dot(value, value)), apply('atan2', y(value), x(value)), 0);
/** The zero vector stays zero. */
export const normalize = (value: Expr): Expr => div(value, max(length(value), 1e-12));
/** Turns `value` as far as the unit vector `axis` is turned from pointing right. */
export const turnBy = (value: Expr, axis: Expr): Expr =>
  add(mul(axis, x(value)), mul(perpendicular(axis), y(value)));
export const direction = (angleRad: Expr): Expr => vec2(cos(angleRad), sin(angleRad));

/** Defines a function that generated code can call. Its body may use its parameters and nothing else. */
export function defineFunction<const Name extends string>(
  name: string,
  types: Record<Name, IrType>,
  build: (parameters: Record<Name, Expr>) => Expr,
): ((...args: Expr[]) => Expr) & { readonly callee: IrFunction } {
  const named = Object.entries<IrType>(types).map(([key, type]) => [key, parameter(key, type)] as const);
  const body = build(Object.fromEntries(named) as Record<Name, Expr>);
  const callee: IrFunction = { name, parameters: named.map(([, expr]) => expr), body };
  return Object.assign((...args: Expr[]): Expr => call(callee, args), { callee });
}
