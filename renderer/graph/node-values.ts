import { inputAt, literalAt, specAt, type ValueAddress } from '#shared/document/address';
import { setOption } from '#shared/document/edits/graph';
import { setValue } from '#shared/document/edits/values';
import { isKnobRef, isWire } from '#shared/document/schema';
import {
  type Literal,
  literalComponents,
  literalFrom,
  literalType,
  type ValueType,
} from '#shared/document/values';
import { useDocumentStore } from '../document/document-store';
import { valueMenu } from '../knobs/knob-actions';
import { type BeginChange, changeOnce, changePart } from '../ui/change';
import type { MenuEntry } from '../ui/menu';
import type { NumberLimits } from '../ui/numbers';

export type InputAddress = Extract<ValueAddress, { node: string }>;

const TYPE_TITLES: Record<ValueType, string> = {
  f32: 'Number',
  vec2: 'Vec2',
  vec4: 'Vec4',
  color: 'Colour',
  bool: 'On or off',
};

export function changeValue(address: InputAddress): BeginChange<Literal> {
  return useDocumentStore().changeWith(`Change ${address.port}`, (literal: Literal) =>
    setValue(address, literal),
  );
}

/** Changes a number, or one component of a vector. */
export function changeNumber(address: InputAddress, component: number): BeginChange<number> {
  return changePart(changeValue(address), (part: number) => {
    const literal = literalAt(useDocumentStore().effect, address);
    return typeof literal === 'number' ? part : literalComponents(literal).with(component, part);
  });
}

export function limitsAt(address: InputAddress): NumberLimits {
  const { min, max, whole } = specAt(useDocumentStore().effect, address) ?? {};
  return { min, max, whole };
}

export function optionMenu({ system, node, port }: InputAddress, choices: readonly string[]): MenuEntry[] {
  return choices.map((choice) => ({
    title: choice,
    run: () => useDocumentStore().apply(`Change ${port}`, setOption(system, node, port, choice)),
  }));
}

/** The menu that every value has and, on an input that takes several types, the choice between them. */
export function inputMenu(address: InputAddress): MenuEntry[] {
  const document = useDocumentStore();
  const spec = specAt(document.effect, address);
  if (!spec) {
    const title = 'Remove this input';
    return [{ title, run: () => document.apply(title, setValue(address, undefined)) }];
  }
  const input = inputAt(document.effect, address) ?? spec.default;
  if (spec.types.length === 1 || isWire(input) || isKnobRef(input)) return valueMenu(address);

  const entries = spec.types.map((type) => ({
    title: TYPE_TITLES[type],
    disabled: type === literalType(input),
    run: () => changeOnce(changeValue(address), converted(literalType(input) ? input : spec.default, type)),
  }));
  return [...valueMenu(address), { title: 'Change type', entries }];
}

/** A number fills every component, as it does when the compiler widens it. */
function converted(literal: Literal, type: ValueType): Literal {
  const components = literalComponents(literal);
  const filler = components.length === 1 ? components[0] : undefined;
  const four = [0, 1, 2, 3].map((index) => components[index] ?? filler ?? 0);
  if (type !== 'color') return literalFrom(type, type === 'vec2' ? four.slice(0, 2) : four);
  // Only hex spells a colour for certain: four numbers would read as a vec4.
  const rgba = [...four.slice(0, 3), components[3] ?? 1];
  return literalFrom(
    type,
    rgba.map((part) => Math.min(1, Math.max(0, part))),
  );
}
