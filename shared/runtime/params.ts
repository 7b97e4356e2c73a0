import type { Knob } from '../document/schema';
import { isLiteral, literalFits, TYPE_SPELLING } from '../document/values';
import { extensions } from '../engine/extensions';
import { InputError } from '../input-error';
import { own } from '../lookup';
import type { GamePlayback } from './game-playback';
import type { AnyKnobs, KnobValue } from './knob-values';

type KnobsByName = Readonly<Record<string, Knob>>;

/** The game keeps its own lists, and may go on changing them. */
const copied = (value: unknown): unknown => (Array.isArray(value) ? value.map(copied) : value);

function listOf(knobs: KnobsByName): string {
  const entries = Object.entries(knobs).map(([name, { type }]) => `"${name}" (${type})`);
  return entries.length > 0 ? `The effect's knobs are ${entries.join(', ')}.` : 'The effect has no knobs.';
}

function knobNamed(knobs: KnobsByName, name: string): Knob {
  const knob = own(knobs, name);
  if (!knob) throw new InputError(`There is no knob "${name}". ${listOf(knobs)}`);
  return knob;
}

/** How to put the value right, or undefined if it fits. */
export function fixForKnob({ type }: Knob, value: unknown): string | undefined {
  if (type === 'gradient') return extensions.fixForGradient(value);
  return isLiteral(value) && literalFits(value, type) ? undefined : `Give ${TYPE_SPELLING[type]}.`;
}

/** Copies of the values, or an InputError for the first that is wrong. Undefined ones are left out. */
export function checkedValues(knobs: KnobsByName, values: object): AnyKnobs {
  if (typeof values !== 'object' || !values)
    throw new InputError(`Give the knobs' values in an object, by name. ${listOf(knobs)}`);
  const given = Object.entries(values).filter(([, value]) => value !== undefined);
  return Object.fromEntries(given.map(([name, value]) => [name, checkedValue(knobs, name, value)]));
}

function checkedValue(knobs: KnobsByName, name: string, value: unknown): KnobValue {
  const fix = fixForKnob(knobNamed(knobs, name), value);
  if (fix) throw new InputError(`The knob "${name}" cannot take that value. ${fix} ${listOf(knobs)}`);
  return copied(value) as KnobValue;
}

/** One instance's knobs. A value reaches every system that uses it, and nothing is compiled for it. */
export class Params<Knobs extends object = AnyKnobs> {
  /** @internal */
  constructor(
    /** @internal */
    public playback: GamePlayback,
  ) {}

  get names(): string[] {
    return Object.keys(this.playback.effect.knobs);
  }

  /** What was set, or else the effect's own value, which follows its keys. */
  get<Name extends keyof Knobs & string>(name: Name): Knobs[Name] {
    const { playback } = this;
    const { value } = knobNamed(playback.knobsAt(), name);
    return copied(own(playback.overrides, name) ?? value) as Knobs[Name];
  }

  /** From the next step or picture on. If any name or value is wrong, it throws and sets nothing. */
  set<Name extends keyof Knobs & string>(name: Name, value: Knobs[Name]): void;
  set(values: Partial<Knobs>): void;
  set(what: string | Partial<Knobs>, value?: unknown): void {
    const { effect, overrides } = this.playback;
    const values =
      typeof what === 'string'
        ? { [what]: checkedValue(effect.knobs, what, value) }
        : checkedValues(effect.knobs, what);
    this.playback.setOverrides({ ...overrides, ...values });
  }

  /** Gives one knob, or all, back to the effect's own value and keys. */
  reset(name?: keyof Knobs & string): void {
    const { effect, overrides } = this.playback;
    if (name !== undefined) knobNamed(effect.knobs, name);
    const kept = Object.entries(overrides).filter(([other]) => name !== undefined && other !== name);
    this.playback.setOverrides(Object.fromEntries(kept));
  }
}
