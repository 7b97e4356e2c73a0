import { inputAt, literalAt, specAt, type ValueAddress } from '#shared/document/address';
import { promoteToKnob, suggestKnob } from '#shared/document/edits/knobs';
import { bindKnob, setValue, unbindKnob } from '#shared/document/edits/values';
import { isKnobRef, isWire } from '#shared/document/schema';
import { literalType, typeFits, type ValueType, type Vec2 } from '#shared/document/values';
import { textureFile } from '#shared/document/texture-file';
import { sheetOf } from '#shared/engine/frames/sheet';
import { useDocumentStore } from '../document/document-store';
import { useFilesStore } from '../files/files-store';
import { goToSource, plainAction, variationActions } from '../inspector/value-actions';
import { usePreviewStore } from '../preview/preview-store';
import type { MenuEntry } from '../ui/menu';
import { converted, TYPE_TITLES } from '../ui/value-types';
import { useKnobPanelStore } from './knob-panel-store';

/** Turns a value into a new knob, and opens that knob's settings in the panel. */
export function promoteValue(address: ValueAddress): void {
  const document = useDocumentStore();
  const { name } = suggestKnob(document.effect, address);
  const framePx = frameSizeInForce(address);
  document.apply('Promote to knob', (draft) => {
    if (framePx) setValue(address, framePx)(draft);
    promoteToKnob(address, name)(draft);
  });
  useKnobPanelStore().show(name);
}

/** An empty sprite size stands for the texture's frame, which the document alone does not know. */
function frameSizeInForce(address: ValueAddress): Vec2 | undefined {
  const { effect, program } = useDocumentStore();
  if (!('sprite' in address) || address.sprite !== 'size' || inputAt(effect, address) !== undefined)
    return undefined;
  const system = program?.systems.find(({ id }) => id === address.system);
  const { images } = useFilesStore();
  return system?.texture && images.has(textureFile(system.texture))
    ? sheetOf(system, images).framePx
    : undefined;
}

/** What can be done with a value, wherever it is shown. */
export function valueMenu(address: ValueAddress): MenuEntry[] {
  const document = useDocumentStore();
  const input = inputAt(document.effect, address);
  const clear = (title: string): MenuEntry => ({
    title,
    disabled: input === undefined,
    run: () => document.apply(title, setValue(address, undefined)),
  });
  if (input !== undefined && isWire(input) && 'node' in address) {
    return [
      { title: 'Go to its source', run: () => goToSource(address) },
      plainAction(address),
      clear('Disconnect'),
    ];
  }

  const bound = input !== undefined && isKnobRef(input) ? input.knob : undefined;
  const types = specAt(document.effect, address)?.types ?? [];
  const fitting = Object.entries(document.effect.knobs ?? {})
    .filter(
      ([name, { type }]) =>
        name !== bound && type !== 'gradient' && types.some((taken) => typeFits(type, taken)),
    )
    .map(([name]) => ({ title: name, run: () => document.apply('Bind to knob', bindKnob(address, name)) }));
  const variations = variationActions(address);
  return [
    ...variations,
    ...(variations.length > 0 ? (['separator'] as const) : []),
    bound === undefined
      ? { title: 'Promote to knob', run: () => promoteValue(address) }
      : {
          title: 'Unbind from knob',
          run: () => document.apply('Unbind from knob', unbindKnob(address, usePreviewStore().playheadSec)),
        },
    { title: 'Bind to knob', entries: fitting },
    'separator',
    ...(bound === undefined && types.length > 1 ? [typeMenu(address, types)] : []),
    clear('Reset to default'),
  ];
}

function typeMenu(address: ValueAddress, types: readonly ValueType[]): MenuEntry {
  const document = useDocumentStore();
  const literal = literalAt(document.effect, address);
  const entries = types.map((type) => ({
    title: TYPE_TITLES[type],
    disabled: type === literalType(literal),
    run: () => document.apply('Change type', setValue(address, converted(literal, type))),
  }));
  return { title: 'Change type', entries };
}
