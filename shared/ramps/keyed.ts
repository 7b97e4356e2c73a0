import type { Knob, KnobKey, ValueKnob } from '../document/schema';

export const keysOfKnob = (knob: Knob | undefined): readonly KnobKey[] =>
  (knob?.type === 'gradient' ? undefined : knob?.keys) ?? [];

export const isKeyed = (knob: Knob | undefined): knob is ValueKnob => keysOfKnob(knob).length > 0;

/** When the last of these knobs comes to rest, or 0 if none is keyed. */
export const lastKeySec = (knobs: readonly (Knob | undefined)[]): number =>
  Math.max(0, ...knobs.map((knob) => keysOfKnob(knob).at(-1)?.time ?? 0));
