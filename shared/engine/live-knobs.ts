import type { EffectProgram, EmitterProgram } from '../compiler/program';
import type { ValueKnob } from '../document/schema';
import type { EmitterSetting } from '../document/settings';
import { valueKnob } from '../document/value-knob';
import { type Literal, literalFits } from '../document/values';
import { own } from '../lookup';
import { isKeyed, lastKeySec } from '../ramps/keyed';
import type { Knobs } from '../ramps/knob-keys';
import { extensions } from './extensions';
import { savedComponents } from './value-sources';

/** By knob: a value that stands in for the file's, and for its keys. */
export type HeldKnobs = Readonly<Record<string, Literal>>;

/** These say where the emitter is by the end of a step. All else is read at the step's start. */
const PLACING: readonly string[] = ['position', 'pathScale', 'pathOffset'] satisfies EmitterSetting[];

/** The values of a playing effect's knobs: the file's, their keys', or those that were set from outside. */
export class LiveKnobs {
  held: HeldKnobs = {};
  private knobs: Knobs;
  private hasKeys = false;
  /** From this step on no key changes anything. */
  private restStep = 0;
  /** The last few instants, since every system asks for the same ones. */
  private readonly recent = new Map<number, Knobs>();

  /** Of `held`, it keeps what still fits. In a loop, keys that come full circle repeat and the others have ended. */
  constructor(
    private readonly effect: EffectProgram,
    private readonly loopSteps = 0,
    held: HeldKnobs = {},
  ) {
    this.knobs = effect.knobs;
    this.holdOnly(held);
  }

  /** Values that fit no knob are passed over. */
  holdOnly(values: HeldKnobs): void {
    const { knobs, stepRate } = this.effect;
    const fitting = Object.entries(values).flatMap(([name, given]): [string, ValueKnob][] => {
      const type = valueKnob(knobs, name)?.type;
      // A game may go on changing the list that it passed.
      const value = typeof given === 'object' ? [...given] : given;
      return type && literalFits(value, type) ? [[name, { type, value }]] : [];
    });
    this.held = Object.fromEntries(fitting.map(([name, { value }]) => [name, value]));
    this.knobs = { ...knobs, ...Object.fromEntries(fitting) };
    this.hasKeys = Object.values(this.knobs).some(isKeyed);
    this.restStep =
      this.loopSteps > 0 ? Infinity : Math.floor(lastKeySec(Object.values(this.knobs)) * stepRate) + 1;
    this.recent.clear();
  }

  /** After this many steps, which need not be whole. Knobs at rest are the very same object each time. */
  at(steps: number): Knobs {
    if (!this.hasKeys) return this.knobs;
    const step = Math.min(Math.max(steps, 0), this.restStep);
    const knobs =
      this.recent.get(step) ?? extensions.knobsAtStep(this.knobs, step, this.effect.stepRate, this.loopSteps);
    if (this.recent.size > 4) this.recent.clear();
    this.recent.set(step, knobs);
    return knobs;
  }

  /** The emitter with plain numbers in place of its knobs, as they are for this step. */
  emitterIn(step: number, emitter: EmitterProgram): EmitterProgram {
    if (knobsOfEmitter(emitter).length === 0) return emitter;
    const settings = Object.entries(emitter.settings).map(([name, source]) => {
      const knobs = this.at(PLACING.includes(name) ? step : step - 1);
      return [name, source && { kind: 'literal', components: savedComponents(source, knobs) }];
    });
    return { ...emitter, settings: Object.fromEntries(settings) as EmitterProgram['settings'] };
  }

  /** One of these knobs has a key that no step up to this one has read. */
  hasKeysAfter(step: number, names: readonly string[]): boolean {
    const endSec = lastKeySec(names.map((name) => own(this.knobs, name)));
    return endSec > 0 && (step - 1) / this.effect.stepRate < endSec;
  }
}

/** The knobs that these of its settings are bound to, or that any is. */
export function knobsOfEmitter({ settings }: EmitterProgram, only?: readonly EmitterSetting[]): string[] {
  const sources = only ? only.map((name) => settings[name]) : Object.values(settings);
  return sources.flatMap((source) => (source?.kind === 'knob' ? [source.name] : []));
}
