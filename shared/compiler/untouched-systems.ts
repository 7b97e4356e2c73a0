import { subgraphsUnder } from '../document/graphs';
import type { Effect, System } from '../document/schema';
import { own } from '../lookup';
import type { EffectProgram, SystemProgram } from './program';

const sources = new WeakMap<EffectProgram, Effect>();

export const noteSource = (program: EffectProgram, effect: Effect): void => void sources.set(program, effect);

/** Looks through the text, so that it needs no list of the places where a knob can be bound. */
function readsAny(system: System, knobNames: readonly string[], effect: Effect): boolean {
  if (knobNames.length === 0) return false;
  const inner = subgraphsUnder(effect, Object.values(system.nodes)).map((name) =>
    own(effect.subgraphs, name),
  );
  const text = JSON.stringify([system, inner]);
  return knobNames.some((name) => text.includes(`"knob":${JSON.stringify(name)}`));
}

/**
 * By index, the systems of `earlier` that an edit cannot have reached. An edit shares all that it leaves alone, so
 * those are the very same objects, as are the knobs that they read and the effect's other fields. A parent stores
 * what its children read, so a family is kept whole or not at all.
 */
export function untouchedSystems(
  effect: Effect,
  parents: readonly (number | undefined)[],
  earlier: EffectProgram | undefined,
): (SystemProgram | undefined)[] {
  const before = earlier && sources.get(earlier);
  if (!before || before.systems.length !== effect.systems.length) return [];
  const fields = Object.keys({ ...before, ...effect }) as (keyof Effect)[];
  if (fields.some((field) => field !== 'systems' && field !== 'knobs' && before[field] !== effect[field]))
    return [];
  if (earlier.systems.some(({ parent }, index) => parent?.index !== parents[index])) return [];

  const changedKnobs = Object.keys({ ...before.knobs, ...effect.knobs }).filter(
    (name) => own(before.knobs, name) !== own(effect.knobs, name),
  );
  const isAsBefore = (system: System, index: number): boolean =>
    system === before.systems[index] && !readsAny(system, changedKnobs, effect);
  const founderOf = (index: number): number =>
    parents[index] === undefined ? index : founderOf(parents[index]);
  const touched = new Set(
    effect.systems.flatMap((system, index) => (isAsBefore(system, index) ? [] : founderOf(index))),
  );
  return earlier.systems.map((system, index) => (touched.has(founderOf(index)) ? undefined : system));
}
