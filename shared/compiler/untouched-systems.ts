import type { Effect, System } from '../document/schema';
import { own } from '../lookup';
import type { EffectProgram, SystemProgram } from './program';

/** An effect, and the names of the knobs that the compiler found each of its systems to read. */
export interface Source {
  readonly effect: Effect;
  readonly knobsRead: readonly ReadonlySet<string>[];
}

const sources = new WeakMap<EffectProgram, Source>();

export const noteSource = (program: EffectProgram, source: Source): void => void sources.set(program, source);

/**
 * By index, the systems of `earlier` that an edit cannot have reached. An edit shares all that it leaves alone, so
 * those are the very same objects, as are the knobs that they read and the effect's other fields. A parent stores
 * what its children read, so a family is kept whole or not at all.
 */
export function untouchedSystems(
  { effect, knobsRead }: Source,
  parents: readonly (number | undefined)[],
  earlier: EffectProgram | undefined,
): (SystemProgram | undefined)[] {
  const source = earlier && sources.get(earlier);
  if (!earlier || source?.effect.systems.length !== effect.systems.length) return [];
  const before = source.effect;
  const fields = Object.keys({ ...before, ...effect }) as (keyof Effect)[];
  if (fields.some((field) => field !== 'systems' && field !== 'knobs' && before[field] !== effect[field]))
    return [];
  if (earlier.systems.some(({ parent }, index) => parent?.index !== parents[index])) return [];

  const changedKnobs = Object.keys({ ...before.knobs, ...effect.knobs }).filter(
    (name) => own(before.knobs, name) !== own(effect.knobs, name),
  );
  // Both count: a knob's type decides whether a bypassed node hands it on.
  const reads = (index: number, name: string): boolean =>
    [knobsRead, source.knobsRead].some((each) => each[index]?.has(name));
  const isAsBefore = (system: System, index: number): boolean =>
    system === before.systems[index] && !changedKnobs.some((name) => reads(index, name));
  const founderOf = (index: number): number =>
    parents[index] === undefined ? index : founderOf(parents[index]);
  const touched = new Set(
    effect.systems.flatMap((system, index) => (isAsBefore(system, index) ? [] : founderOf(index))),
  );
  return earlier.systems.map((system, index) => (touched.has(founderOf(index)) ? undefined : system));
}
