import { dequal } from 'dequal/lite';
import { knobsOfPlan } from '../../compiler/plan-inputs';
import type { EffectProgram, SystemProgram } from '../../compiler/program';
import type { Literal } from '../../document/values';
import { knobsOfEmitter } from '../../engine/live-knobs';
import { mixGradients, mixLiterals } from '../../engine/morph/blend-values';
import type { Rebirth } from '../../engine/morph/morpher';
import type { RunningSystem } from '../../engine/running-system';
import { own } from '../../lookup';
import type { Gradient } from '../../ramps/gradient';
import type { AnyKnobs, KnobValue } from '../knob-values';

type Knobs = EffectProgram['knobs'];

export const valueOf = (knobs: Knobs, overrides: AnyKnobs, name: string): KnobValue | undefined =>
  own(overrides, name) ?? own(knobs, name)?.value;

export const changedKnobs = (knobs: Knobs, before: AnyKnobs, after: AnyKnobs): string[] =>
  Object.keys(knobs).filter((name) => !dequal(valueOf(knobs, before, name), valueOf(knobs, after, name)));

export const knobsOfSystem = ({ stages, emitter }: SystemProgram): string[] => [
  ...Object.values(stages).flatMap(({ values }) => knobsOfPlan(values)),
  ...knobsOfEmitter(emitter),
];

/** In a morph to its own effect: particles that are never replaced are born again, if births read what changed. */
export function rebirthOf(
  { program, emitter }: RunningSystem,
  changed: readonly string[],
): Rebirth | undefined {
  const { parent, lasting } = program;
  const { mode, repeat } = emitter.schedule;
  if (!lasting || parent || mode !== 'once' || repeat !== 'never' || !emitter.isSpent) return undefined;
  const changesAmong = (names: readonly string[]): number =>
    names.filter((name) => changed.includes(name)).length;
  const ofCount = changesAmong(knobsOfEmitter(program.emitter, ['count']));
  const ofEmitter = changesAmong(knobsOfEmitter(program.emitter));
  if (ofEmitter > ofCount || changesAmong(lasting.birthKnobs) > 0) return 'remade';
  if (ofCount === 0) return undefined;
  return lasting.readsCount ? 'remade' : 'resized';
}

/** The values of the knobs in `from`, this far on their way to those that `overrides` give. */
export function fadedKnobs(knobs: Knobs, from: AnyKnobs, overrides: AnyKnobs, share: number): AnyKnobs {
  const faded = Object.entries(from).map(([name, old]): [string, KnobValue] => {
    const next = valueOf(knobs, overrides, name);
    return own(knobs, name)?.type === 'gradient'
      ? [name, mixGradients(old as Gradient, next as Gradient, share)]
      : [name, mixLiterals(old as Literal, next as Literal, share)];
  });
  return Object.fromEntries(faded);
}
