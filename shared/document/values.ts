export const VALUE_TYPES = ['f32', 'vec2', 'vec4', 'color', 'bool'] as const;
export type ValueType = (typeof VALUE_TYPES)[number];

/** A value as a file spells it. */
export type Literal = number | boolean | string | readonly number[];
export type Vec2 = readonly [x: number, y: number];
export type Rgba = readonly [r: number, g: number, b: number, a: number];

/** How to write each type, for messages. */
export const TYPE_SPELLING: Record<ValueType, string> = {
  f32: 'a number, such as 1.5',
  vec2: 'a vec2, such as [0, 100]',
  vec4: 'a vec4, such as [0, 0, 0, 1]',
  color: 'a colour, such as "#ff8800", "#ff880080" or [1, 0.5, 0, 1]',
  bool: 'true or false',
};

/** What a port holds if it states no default. */
export const BLANK_VALUES: Record<ValueType, Literal> = {
  f32: 0,
  vec2: [0, 0],
  vec4: [0, 0, 0, 0],
  color: '#ffffff',
  bool: false,
};

/** Without a flag, which a JSON Schema cannot have. */
export const HEX_COLOR = /^#(?:[0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})$/;
export const MAX_F32 = 3.4e38;

export const isF32 = (value: unknown): boolean => typeof value === 'number' && Math.abs(value) <= MAX_F32;

export const isVec2 = (value: unknown): boolean =>
  Array.isArray(value) && value.length === 2 && value.every(isF32);

/** The spread turns the holes of a game's sparse list into values, which `every` would pass over. */
export const isLiteral = (value: unknown): value is Literal =>
  Array.isArray(value)
    ? [...(value as unknown[])].every((part) => typeof part === 'number')
    : ['number', 'string', 'boolean'].includes(typeof value);

/** The type that a literal spells, or undefined if it spells none. Four numbers count as a vec4. */
export function literalType(literal: Literal): ValueType | undefined {
  if (typeof literal === 'boolean') return 'bool';
  if (typeof literal === 'string') return HEX_COLOR.test(literal) ? 'color' : undefined;
  if (![literal].flat().every((part) => Math.abs(part) <= MAX_F32)) return undefined;
  if (typeof literal === 'number') return 'f32';
  return literal.length === 2 ? 'vec2' : literal.length === 4 ? 'vec4' : undefined;
}

/** A colour and a vec4 are both four numbers, so either stands for the other. */
export function typeFits(given: ValueType, wanted: ValueType): boolean {
  const hasFour = (type: ValueType): boolean => type === 'vec4' || type === 'color';
  return given === wanted || (hasFour(given) && hasFour(wanted));
}

export function literalFits(literal: Literal, wanted: ValueType): boolean {
  const given = literalType(literal);
  return given !== undefined && typeFits(given, wanted);
}

/** The numbers in a valid literal: one for a number or a bool, two or four for the rest. */
export function literalComponents(literal: Literal): readonly number[] {
  if (typeof literal === 'string') return hexComponents(literal.slice(1));
  return typeof literal === 'object' ? literal : [Number(literal)];
}

function hexComponents(digits: string): number[] {
  const full = digits.length <= 4 ? digits.replace(/./g, '$&$&') : digits;
  return [0, 2, 4, 6].map((at) => parseInt(full.slice(at, at + 2) || 'ff', 16) / 255);
}

/** Spells components as a literal of `type`. A colour becomes hex unless it is brighter than white. */
export function literalFrom(type: ValueType, components: readonly number[]): Literal {
  const [first = 0] = components;
  if (type === 'f32') return first;
  if (type === 'bool') return first !== 0;
  if (type !== 'color' || components.some((part) => part < 0 || part > 1)) return [...components];
  const bytes = components.map((part) => Math.round(part * 255).toString(16));
  const hex = bytes.map((byte) => byte.padStart(2, '0')).join('');
  return `#${hex.replace(/ff$/, '')}`;
}

export function sameLiteral(a: Literal, b: Literal): boolean {
  const [left, right] = [literalComponents(a), literalComponents(b)];
  return left.length === right.length && left.every((part, index) => part === right[index]);
}

/** A number that an edit worked out, as a person would have typed it. */
export const toSixDigits = (value: number): number => Number(value.toPrecision(6)) || 0;
