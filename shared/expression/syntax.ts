import type { Literal, ValueType } from '../document/values';
import type { FunctionName } from '../maths/functions';
import type { Span } from './source-error';
import type { Token } from './tokens';

type Form =
  | { readonly form: 'literal'; readonly value: Literal }
  | { readonly form: 'name' }
  | { readonly form: 'call' }
  | { readonly form: 'operator'; readonly callee: FunctionName }
  | { readonly form: 'swizzle' };

/** A part of a formula. Its span covers its operands; `token` is its own name, sign or letters. */
export type Term = Form & Span & { readonly token: Token; readonly operands: readonly Term[] };

export interface Statement {
  readonly keyword: 'in' | 'let' | 'out';
  readonly name: Token;
  /** If the source states it. */
  readonly type?: ValueType;
  /** Missing from an input without a default, and from a statement with a mistake. */
  readonly value?: Term;
  /** The comment that ends its line. */
  readonly help?: string;
}

export const TYPE_NAMES: ReadonlyMap<string, ValueType> = new Map([
  ['f32', 'f32'],
  ['vec2', 'vec2'],
  ['vec2f', 'vec2'],
  ['vec4', 'vec4'],
  ['vec4f', 'vec4'],
  ['color', 'color'],
  ['bool', 'bool'],
]);

/** For messages. */
export const TYPE_NOUNS: Record<ValueType, string> = {
  f32: 'a number',
  vec2: 'a vec2',
  vec4: 'a vec4',
  color: 'a colour',
  bool: 'a bool',
};
