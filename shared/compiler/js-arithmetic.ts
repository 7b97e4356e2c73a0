import type { Expr } from '../ir/expr';
import type { PrimitiveName } from '../ir/primitives';
import { scalarOf } from '../ir/types';
import { type Compound, type Operands, unprintable } from './print-body';

/** The name of a function, or how to write an expression around operands that are safe beside any operator. */
type Form = string | ((a: string, b: string, c: string) => string);

const choose: Form = (condition, a, b) => `${condition} ? ${a} : ${b}`;

const PRIMITIVE_FORMS: Record<PrimitiveName, Form> = {
  add: (a, b) => `${a} + ${b}`,
  sub: (a, b) => `${a} - ${b}`,
  mul: (a, b) => `${a} * ${b}`,
  div: (a, b) => `${a} / ${b}`,
  min: 'Math.min',
  max: 'Math.max',
  neg: (a) => `-${a}`,
  abs: 'Math.abs',
  floor: 'Math.floor',
  ceil: 'Math.ceil',
  sqrt: 'Math.sqrt',
  exp: 'Math.exp',
  log: 'Math.log',
  pow: 'Math.pow',
  atan2: 'Math.atan2',
  sin: 'Math.sin',
  cos: 'Math.cos',
  select: choose,
  less: (a, b) => `${a} < ${b}`,
  lessU: (a, b) => `${a} < ${b}`,
  isFiniteSize: (a) => `${a} <= 3.4028234663852886e38`,
  and: (a, b) => `${a} && ${b}`,
  or: (a, b) => `${a} || ${b}`,
  not: (a) => `!${a}`,
  addU: (a, b) => `(${a} + ${b}) >>> 0`,
  subU: (a, b) => `(${a} - ${b}) >>> 0`,
  mulU: (a, b) => `Math.imul(${a}, ${b}) >>> 0`,
  divU: (a, b) => `(${a} / ${b}) >>> 0`,
  remU: (a, b) => `(${a} % ${b}) >>> 0`,
  minU: 'Math.min',
  xor: (a, b) => `(${a} ^ ${b}) >>> 0`,
  bitAnd: (a, b) => `(${a} & ${b}) >>> 0`,
  shiftLeft: (a, b) => `(${a} << ${b}) >>> 0`,
  shiftRight: (a, b) => `${a} >>> ${b}`,
  selectU: choose,
  toF32: '',
  toU32: (a) => `Math.min(Math.max(${a}, 0), 0xffffffff) >>> 0`,
  signedBits: (a) => `${a} >>> 0`,
};

function printForm(form: Form, a = '', b = '', c = ''): string {
  if (typeof form !== 'string') return form(a, b, c);
  return b ? `${form}(${a}, ${b})` : `${form}(${a})`;
}

/** The operands must be safe beside any operator. The result may not be. */
export const printPrimitive = (name: PrimitiveName, operands: readonly string[]): string =>
  printForm(PRIMITIVE_FORMS[name], ...operands);

/** Given 32-bit floats, these give one. */
const EXACT = new Set<PrimitiveName>(['min', 'max', 'neg', 'abs', 'floor', 'ceil', 'select']);

/** Prints a scalar that needs nothing but its operands. With `rounds`, each float has the 32 bits of a GPU's. */
export function printArithmetic(
  expr: Expr,
  { plain, bracketed }: Operands,
  rounds: boolean,
): string | Compound {
  if (expr.op === 'parameter') return expr.name;
  if (expr.op === 'constant') {
    if (expr.type === 'bool') return String(expr.value !== 0);
    const text = String(expr.type === 'f32' ? Math.fround(expr.value) : expr.value);
    return expr.value < 0 ? { compound: text } : text;
  }
  if (expr.op !== 'primitive') return unprintable(expr);
  const form = PRIMITIVE_FORMS[expr.name];
  const isCall = typeof form === 'string';
  const operand = isCall ? plain : bracketed;
  const count = expr.args.length;
  const text = printForm(form, operand(0), count > 1 ? operand(1) : '', count > 2 ? operand(2) : '');
  if (rounds && scalarOf(expr.type) === 'f32' && !EXACT.has(expr.name)) return `Math.fround(${text})`;
  return isCall ? text : { compound: text };
}
