import type { ValueSpec } from '../document/settings';
import type { Literal, ValueType, Vec2 } from '../document/values';
import type { OutputSpec } from './definition';

type Details = Pick<ValueSpec, 'unit' | 'min' | 'max' | 'whole'>;

export const NUMERIC_TYPES = ['f32', 'vec2', 'vec4', 'color'] as const;

const inputOf =
  <Default extends Literal>(types: ValueSpec['types']) =>
  (value: Default, help: string, details: Details = {}): ValueSpec => ({
    types,
    default: value,
    help,
    ...details,
  });

export const scalar = inputOf<number>(['f32']);
export const point = inputOf<Vec2>(['vec2']);
export const color = inputOf<string>(['color']);
export const flag = inputOf<boolean>(['bool']);
/** All of a node's numeric inputs share one type, to which a scalar widens. */
export const numeric = inputOf<number>(NUMERIC_TYPES);
export const scalarOrPair = inputOf<number>(['f32', 'vec2']);

export const gives = (type: ValueType, help: string): OutputSpec => ({ types: [type], help });
export const givesNumeric = (help: string): OutputSpec => ({ types: NUMERIC_TYPES, help });
