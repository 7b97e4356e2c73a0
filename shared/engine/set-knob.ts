import { type Literal, literalFits, TYPE_SPELLING } from '../document/values';
import { InputError } from '../input-error';
import { own } from '../lookup';
import { quote, suggest } from '../messages';
import type { Knobs } from '../ramps/knob-keys';
import type { HeldKnobs } from './live-knobs';

/** Undefined gives the knob back to the file. A wrong name or type is an InputError. */
export function withKnobSet(
  held: HeldKnobs,
  knobs: Knobs,
  name: string,
  value: Literal | undefined,
): HeldKnobs {
  const knob = own(knobs, name);
  if (!knob)
    throw new InputError(`The effect has no knob ${quote(name)}. ${suggest(name, Object.keys(knobs))}`);
  if (knob.type === 'gradient')
    throw new InputError(`The knob ${quote(name)} is a gradient, and takes no value.`);
  if (value !== undefined && !literalFits(value, knob.type))
    throw new InputError(
      `The knob ${quote(name)} cannot be ${quote(value)}. Give ${TYPE_SPELLING[knob.type]}.`,
    );
  const others = Object.entries(held).filter(([other]) => other !== name);
  return Object.fromEntries(value === undefined ? others : [...others, [name, value]]);
}
