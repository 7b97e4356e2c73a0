import type { Effect, Knob } from '../document/schema';
import { isLiteral, literalFits, TYPE_SPELLING } from '../document/values';
import { InputError } from '../input-error';
import { own } from '../lookup';
import { quote, suggest } from '../messages';
import { fixForGradient, isGradient } from '../ramps/gradient';
import { isKeyed } from '../ramps/keyed';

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

export const unknownPreset = (name: string, known: readonly string[]): InputError =>
  new InputError(
    `it has no preset ${quote(name)}. ${known.length > 0 ? suggest(name, known) : 'Save one in the Knobs panel.'}`,
  );

/** Keyed knobs keep their keys. Throws an InputError for a preset that the effect lacks, or one that does not fit its knobs. */
export function withPreset(effect: Effect, name: string | undefined): Effect {
  if (name === undefined) return effect;
  const values = own(effect.presets, name);
  if (!values) throw unknownPreset(name, Object.keys(effect.presets ?? {}));
  const unkeyed = Object.entries(values).filter(([knob]) => !isKeyed(own(effect.knobs, knob)));
  return withKnobValues(effect, Object.fromEntries(unkeyed));
}
