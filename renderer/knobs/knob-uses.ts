import { findNode, knobUses } from '#shared/document/address';
import { optionsUsing } from '#shared/document/option-address';
import type { Effect } from '#shared/document/schema';
import { definitionIn } from '#shared/nodes/subgraphs';
import { labelOf, settingLabel } from '../inspector/labels';

/** A place that a knob drives, as "where used" lists it. */
export interface KnobUse {
  /** The id of a system or of a subgraph. */
  readonly system?: string;
  readonly node?: string;
  /** The title of the inspector's section that shows it. */
  readonly section: string;
  readonly value: string;
}

export function usesOf(effect: Effect, knob: string): KnobUse[] {
  return [...knobUses(effect, knob), ...optionsUsing(effect, knob)].map((address): KnobUse => {
    if ('glow' in address) return { section: 'Effect', value: `Glow ${address.glow}` };
    const { system } = address;
    if ('sprite' in address) return { system, section: 'Sprite', value: settingLabel(address.sprite) };
    if ('emitter' in address) {
      const section = address.emitter.startsWith('path') ? 'Emitter path' : 'Emitter';
      return { system, section, value: settingLabel(address.emitter) };
    }
    const { node } = address;
    const section = definitionIn(effect, system, findNode(effect, system, node))?.title ?? node;
    return { system, node, section, value: labelOf('port' in address ? address.port : address.option) };
  });
}
