import type { Effect } from '../document/schema';
import type { EffectProgram, SystemProgram } from './program';

const sources = new WeakMap<EffectProgram, Effect>();

export const noteSource = (program: EffectProgram, effect: Effect): void => void sources.set(program, effect);

/**
 * By index, the systems of `earlier` that an edit cannot have reached. An edit shares all that it leaves alone, so
 * those are the very same objects, in an effect whose other fields are too. A parent stores what its children
 * read, so a family is kept whole or not at all.
 */
export function untouchedSystems(
  effect: Effect,
  parents: readonly (number | undefined)[],
  earlier: EffectProgram | undefined,
): (SystemProgram | undefined)[] {
  const before = earlier && sources.get(earlier);
  if (!before || before.systems.length !== effect.systems.length) return [];
  const fields = Object.keys({ ...before, ...effect }) as (keyof Effect)[];
  if (fields.some((field) => field !== 'systems' && before[field] !== effect[field])) return [];
  if (earlier.systems.some(({ parent }, index) => parent?.index !== parents[index])) return [];

  const founderOf = (index: number): number =>
    parents[index] === undefined ? index : founderOf(parents[index]);
  const touched = new Set(
    effect.systems.flatMap((system, index) => (system === before.systems[index] ? [] : founderOf(index))),
  );
  return earlier.systems.map((system, index) => (touched.has(founderOf(index)) ? undefined : system));
}
