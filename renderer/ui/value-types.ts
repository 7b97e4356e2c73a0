import { clamp } from '#shared/clamp';
import {
  type Literal,
  literalComponents,
  literalFrom,
  literalType,
  type ValueType,
} from '#shared/document/values';

export const TYPE_TITLES: Record<ValueType | 'gradient', string> = {
  f32: 'Number',
  vec2: 'Vec2',
  vec4: 'Vec4',
  color: 'Colour',
  bool: 'On or off',
  gradient: 'Gradient',
};

/** A number fills every component, as it does when the compiler widens it. */
export function converted(literal: Literal, type: ValueType): Literal {
  const components = literalType(literal) ? literalComponents(literal) : [0];
  const filler = components.length === 1 ? components[0] : undefined;
  const four = [0, 1, 2, 3].map((index) => components[index] ?? filler ?? 0);
  if (type !== 'color') return literalFrom(type, type === 'vec2' ? four.slice(0, 2) : four);
  // Only hex spells a colour for certain: four numbers would read as a vec4.
  const rgba = [...four.slice(0, 3), components[3] ?? 1].map((part) => clamp(part, 0, 1));
  return literalFrom(type, rgba);
}
