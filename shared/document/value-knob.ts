import { own } from '../lookup';
import type { Effect, ValueKnob } from './schema';

/** The knob of this name, unless it is a gradient. */
export function valueKnob(knobs: Effect['knobs'], name: string): ValueKnob | undefined {
  const knob = own(knobs, name);
  return knob?.type === 'gradient' ? undefined : knob;
}
