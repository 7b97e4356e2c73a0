import { LIMITS } from '#shared/document/limits';
import type { ValueSpec } from '#shared/document/settings';
import { HEX_COLOR, type ValueType } from '#shared/document/values';
import { mapValues } from '#shared/lookup';
import { closed, type JsonSchema, listOf, ref } from './fields.ts';

const NUMBER: JsonSchema = { type: 'number' };
const PLACE: JsonSchema = { type: 'number', minimum: 0, maximum: 1 };

const numbers = (count: number): JsonSchema => ({ ...listOf(NUMBER), minItems: count, maxItems: count });
const keysOf = (key: JsonSchema): JsonSchema => ({ ...listOf(key), minItems: 1, maxItems: LIMITS.keys });
const placed = (...rest: JsonSchema[]): JsonSchema => ({
  type: 'array',
  items: [PLACE, ...rest],
  minItems: 2,
  maxItems: rest.length + 1,
});

const FOUR_NUMBERS = {
  anyOf: [{ type: 'string', pattern: HEX_COLOR.source }, numbers(4)],
} satisfies JsonSchema;

const LITERALS: Record<ValueType, JsonSchema> = {
  f32: NUMBER,
  vec2: numbers(2),
  vec4: FOUR_NUMBERS,
  color: FOUR_NUMBERS,
  bool: { type: 'boolean' },
};

export const VALUE_DEFINITIONS: Record<string, JsonSchema> = {
  ...LITERALS,
  gradient: keysOf({ anyOf: [ref('color'), placed(ref('color'))] }),
  knobValue: { anyOf: ['f32', 'vec2', 'color', 'bool', 'gradient'].map(ref) },
};

export const CURVE = keysOf(placed(NUMBER, closed({ in: ref('vec2'), out: ref('vec2') })));

export const FROM_KNOB = closed({ knob: { type: 'string', description: 'The name of a knob.' } }, ['knob']);

export const WIRE = closed(
  { from: { type: 'string', pattern: '\\.', description: "Another node's output, as NODE.PORT." } },
  ['from'],
);

export function settingOf(spec: ValueSpec, ...otherForms: string[]): JsonSchema & { description: string } {
  return {
    description: spec.unit ? `${spec.help} In ${spec.unit}.` : spec.help,
    ...(spec.whenAbsent === undefined && { default: spec.default }),
    anyOf: [...spec.types, 'fromKnob', ...otherForms].map((name) => ({ $ref: `#/definitions/${name}` })),
  };
}

/** As fields for `objectOf`. Unlike a node's input, such a setting is an error beyond its range. */
export function settingFields<Name extends string>(
  specs: Record<Name, ValueSpec>,
): Record<Name, { description: string; is: JsonSchema }> {
  const fields = mapValues<ValueSpec, JsonSchema>(specs, (spec) => ({
    is: {},
    ...settingOf(spec),
    minimum: spec.min,
    maximum: spec.max,
  }));
  return fields as Record<Name, { description: string; is: JsonSchema }>;
}
