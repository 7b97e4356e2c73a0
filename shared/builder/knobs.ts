import type { GradientKnob, Knob, ValueKnob } from '../document/schema';
import { type Literal, literalType, type Rgba, type Vec2 } from '../document/values';
import { InputError } from '../input-error';
import { quote } from '../messages';
import type { Gradient } from '../ramps/gradient';
import type { Color } from '../runtime/knob-values';

/** How code writes a value of each type. */
export interface ValueOfType {
  f32: number;
  vec2: Vec2;
  vec4: Rgba;
  color: Color;
  bool: boolean;
  gradient: Gradient;
}

export type KnobType = keyof ValueOfType;

/** Stands for a knob wherever a value of its type can. */
export class KnobHandle<Type extends KnobType = KnobType> {
  constructor(
    readonly name: string,
    readonly definition: Knob & { readonly type: Type },
  ) {}
}

type Plain = ValueOfType[Exclude<KnobType, 'gradient'>];
type Details = Omit<ValueKnob, 'type' | 'value' | 'keys'> & { keys?: Readonly<ValueKnob['keys']> };

/** A value alone, or with a range and the like. Only a gradient, and a colour of four numbers, need their type said. */
export type KnobSpec =
  | Plain
  | (Details & { type?: undefined; value: Plain })
  | { [Type in ValueKnob['type']]: Details & { type: Type; value: ValueOfType[Type] } }[ValueKnob['type']]
  | GradientKnob;

type TypeOf<Spec> = Spec extends { type: infer Type extends KnobType }
  ? Type
  : Spec extends { value: infer Value }
    ? TypeOf<Value>
    : Spec extends string
      ? 'color'
      : { [Type in 'f32' | 'vec2' | 'vec4' | 'bool']: Spec extends ValueOfType[Type] ? Type : never }[
          'f32' | 'vec2' | 'vec4' | 'bool'];

export type KnobHandles = Readonly<Record<string, KnobHandle>>;

/** What `params` takes for these. */
export type KnobValues<Handles extends KnobHandles> = {
  -readonly [Name in keyof Handles]: ValueOfType[Handles[Name]['definition']['type']];
};

function knobOf(name: string, spec: KnobSpec): Knob {
  const given = typeof spec === 'object' && 'value' in spec ? spec : { type: undefined, value: spec };
  const { type = literalType(given.value as Literal), ...rest } = given;
  if (!type)
    throw new InputError(`The knob ${quote(name)} cannot be ${quote(given.value)}. Give it a "type".`);
  return { type, ...rest } as Knob;
}

/** Give the result to `effect` as its `knobs`, and its members to nodes, emitters and sprites. */
export function defineKnobs<const Specs extends Readonly<Record<string, KnobSpec>>>(
  specs: Specs,
): { readonly [Name in keyof Specs]: KnobHandle<TypeOf<Specs[Name]>> };
export function defineKnobs(specs: Readonly<Record<string, KnobSpec>>): KnobHandles {
  const entries = Object.entries(specs).map(([name, spec]) => [
    name,
    new KnobHandle(name, knobOf(name, spec)),
  ]);
  return Object.fromEntries(entries) as KnobHandles;
}

/** The fields as a file spells them: a knob by its name, and nothing that is undefined. */
export function spelled(fields: object = {}): Record<string, unknown> {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  return Object.fromEntries(
    given.map(([name, value]) => [name, value instanceof KnobHandle ? { knob: value.name } : value]),
  );
}
