import type { Effect, Knob } from '../document/schema';
import { type Literal, literalFits, TYPE_SPELLING } from '../document/values';
import { InputError } from '../input-error';
import { own } from '../lookup';
import { quote, suggest } from '../messages';
import { fixForGradient, isGradient } from '../ramps/gradient';

const isLiteral = (value: unknown): value is Literal =>
  Array.isArray(value)
    ? value.every((part) => typeof part === 'number')
    : ['number', 'string', 'boolean'].includes(typeof value);

function withValue(name: string, knob: Knob, value: unknown): Knob {
  if (knob.type === 'gradient' && isGradient(value)) return { ...knob, value };
  if (knob.type !== 'gradient' && isLiteral(value) && literalFits(value, knob.type))
    return { ...knob, value, keys: undefined };
  const fix = knob.type === 'gradient' ? fixForGradient(value) : `Give ${TYPE_SPELLING[knob.type]}.`;
  throw new InputError(`the knob ${quote(name)} cannot be ${quote(value)}. ${fix}`);
}

/** A value replaces its knob's keys too. Throws an InputError for a knob that the effect lacks, or a value of the wrong type. */
export function withKnobValues(effect: Effect, values: Readonly<Record<string, unknown>>): Effect {
  const changed = Object.entries(values).map(([name, value]) => {
    const knob = own(effect.knobs, name);
    if (knob) return [name, withValue(name, knob, value)] as const;
    throw new InputError(`it has no knob ${quote(name)}. ${suggest(name, Object.keys(effect.knobs ?? {}))}`);
  });
  if (changed.length === 0) return effect;
  return { ...effect, knobs: { ...effect.knobs, ...Object.fromEntries(changed) } };
}
