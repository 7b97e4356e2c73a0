import { dequal } from 'dequal/lite';
import { own } from '../lookup';
import { isGradient } from '../ramps/gradient';
import { isKeyed } from '../ramps/keyed';
import type { Effect, Knob } from './schema';
import { isLiteral, literalFits } from './values';

export function fitsKnob({ type }: Knob, value: unknown): value is Knob['value'] {
  return type === 'gradient' ? isGradient(value) : isLiteral(value) && literalFits(value, type);
}

/** The preset's values, less those of keyed knobs, which go by their keys, and those that have a warning. */
export function presetValues(effect: Effect, name: string): Record<string, Knob['value']> {
  const values = Object.entries(own(effect.presets, name) ?? {}).flatMap(([knobName, value]) => {
    const knob = own(effect.knobs, knobName);
    return knob && fitsKnob(knob, value) && !isKeyed(knob) ? [[knobName, value] as const] : [];
  });
  return Object.fromEntries(values);
}

/** Whether applying the preset would change nothing. */
export function isPresetInForce(effect: Effect, name: string): boolean {
  return Object.entries(presetValues(effect, name)).every(([knob, value]) =>
    dequal(own(effect.knobs, knob)?.value, value),
  );
}
