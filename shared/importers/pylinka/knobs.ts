import { freeName } from '../../document/names';
import type { ValueKnob } from '../../document/schema';
import { literalFits, TYPE_SPELLING } from '../../document/values';
import { InputError } from '../../input-error';
import { quote } from '../../messages';
import type { Say } from '../remarks';
import type { Project } from './project';

export interface NamedKnob {
  readonly name: string;
  readonly knob: ValueKnob;
}

/** By the id of its param. */
export type Knobs = ReadonlyMap<string, NamedKnob>;

export function knobsOf({ params }: Project, say: Say): Knobs {
  const knobs = new Map<string, NamedKnob>();
  const taken = new Set<string>(['__proto__']);
  for (const { id, name: given, type, default: value, scale, unit, group, ...range } of params) {
    const wanted = given?.trim() || id.trim() || 'knob';
    const name = taken.has(wanted) ? freeName(wanted, [...taken]) : wanted;
    const subject = `The knob ${quote(wanted)}`;
    if (!literalFits(value, type))
      throw new InputError(`the default of the knob ${quote(wanted)} must be ${TYPE_SPELLING[type]}`);
    if (name !== wanted) say(`${subject} shares its name with another, and is now ${quote(name)}.`);

    const isBackward = (range.min ?? -Infinity) > (range.max ?? Infinity);
    const [min, max] = isBackward ? [range.max, range.min] : [range.min, range.max];
    const isLog = scale === 'log' && (min ?? 0) > 0;
    if (isBackward) say(`${subject} had its "min" above its "max", so they are swapped.`);
    if (!isLog && (scale ?? 'linear') !== 'linear')
      say(`${subject} has a linear slider. The only other scale is "log", which needs a "min" above zero.`);

    const knob: ValueKnob = {
      type,
      value,
      ...(min !== undefined && { min }),
      ...(max !== undefined && { max }),
      ...(isLog && { scale: 'log' }),
      ...(unit && { unit }),
      ...(group && { group }),
    };
    knobs.set(id, { name, knob });
    taken.add(name);
  }
  return knobs;
}
