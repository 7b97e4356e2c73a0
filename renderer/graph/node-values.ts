import { literalAt, specAt, type ValueAddress } from '#shared/document/address';
import { setOption } from '#shared/document/edits/graph';
import { setValue } from '#shared/document/edits/values';
import { type Literal, literalComponents } from '#shared/document/values';
import { useDocumentStore } from '../document/document-store';
import { valueMenu } from '../knobs/knob-actions';
import { type BeginChange, changePart } from '../ui/change';
import type { MenuEntry } from '../ui/menu';
import type { NumberLimits } from '../ui/numbers';
import { usePreferences } from '../ui/preferences-store';
import type { ShownUnit } from '../ui/shown-unit';

export type InputAddress = Extract<ValueAddress, { node: string }>;

export function changeValue(address: InputAddress): BeginChange<Literal> {
  return useDocumentStore().changeWith(`Change ${address.port}`, (literal: Literal) =>
    setValue(address, literal),
  );
}

const unitAt = (address: InputAddress): ShownUnit =>
  usePreferences().unitFor(specAt(useDocumentStore().effect, address)?.unit);

/** Changes a number, or one component of a vector, in the unit that the node shows. */
export function changeNumber(address: InputAddress, component: number): BeginChange<number> {
  return changePart(changeValue(address), (shown: number) => {
    const part = unitAt(address).toStored(shown);
    const literal = literalAt(useDocumentStore().effect, address);
    return typeof literal === 'number' ? part : literalComponents(literal).with(component, part);
  });
}

export function limitsAt(address: InputAddress): NumberLimits {
  const { min, max, whole } = specAt(useDocumentStore().effect, address) ?? {};
  return unitAt(address).limits({ min, max, whole });
}

export function optionMenu({ system, node, port }: InputAddress, choices: readonly string[]): MenuEntry[] {
  return choices.map((choice) => ({
    title: choice,
    run: () => useDocumentStore().apply(`Change ${port}`, setOption(system, node, port, choice)),
  }));
}

/** The menu that every value has; an input that the node does not know can only be removed. */
export function inputMenu(address: InputAddress): MenuEntry[] {
  const document = useDocumentStore();
  if (specAt(document.effect, address)) return valueMenu(address);
  const title = 'Remove this input';
  return [{ title, run: () => document.apply(title, setValue(address, undefined)) }];
}
