import { findNode, knobUses } from '#shared/document/address';
import { optionsUsing } from '#shared/document/option-address';
import type { Effect } from '#shared/document/schema';
import { definitionOf } from '#shared/nodes/catalog';
import { labelOf } from '../inspector/labels';

/** A place that a knob drives, as "where used" lists it. */
export interface KnobUse {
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
    if ('sprite' in address) return { system, section: 'Sprite', value: labelOf(address.sprite) };
    if ('emitter' in address) {
      const section = address.emitter.startsWith('path') ? 'Emitter path' : 'Emitter';
      return { system, section, value: labelOf(address.emitter) };
    }
    const { node } = address;
    const section = definitionOf(findNode(effect, system, node))?.title ?? node;
    return { system, node, section, value: labelOf('port' in address ? address.port : address.option) };
  });
}
