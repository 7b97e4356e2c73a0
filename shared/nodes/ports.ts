import type { ValueSpec } from '../document/settings';
import type { Literal, ValueType, Vec2 } from '../document/values';
import type { InputSpec, OutputSpec } from './definition';

type Details = Pick<ValueSpec, 'unit' | 'min' | 'max' | 'whole'>;

export const NUMERIC_TYPES = ['f32', 'vec2', 'vec4', 'color'] as const;
export type Numeric = (typeof NUMERIC_TYPES)[number];

const inputOf =
  <Default extends Literal, Type extends ValueType>(types: InputSpec<Type>['types']) =>
  (value: Default, help: string, details: Details = {}): InputSpec<Type> => ({
    types,
    default: value,
    help,
    ...details,
  });

export const scalar = inputOf<number, 'f32'>(['f32']);
export const point = inputOf<Vec2, 'vec2'>(['vec2']);
export const color = inputOf<string, 'color'>(['color']);
export const flag = inputOf<boolean, 'bool'>(['bool']);
/** All of a node's numeric inputs share one type, to which a scalar widens. */
export const numeric = inputOf<number, Numeric>(NUMERIC_TYPES);
export const scalarOrPair = inputOf<number, 'f32' | 'vec2'>(['f32', 'vec2']);

export const gives = <const Type extends ValueType>(type: Type, help: string): OutputSpec<Type> => ({
  types: [type],
  help,
});
export const givesNumeric = (help: string): OutputSpec<Numeric> => ({ types: NUMERIC_TYPES, help });

export const FORCE_OUTPUT = gives('vec2', 'Wire it into Add force.');
