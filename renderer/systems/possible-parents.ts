import { findSystem } from '#shared/document/address';
import type { Effect } from '#shared/document/schema';
import { postorder } from '#shared/ir/traverse';

/** The systems that do not descend from this one. */
export function possibleParents(effect: Effect, id: string): string[] {
  const parentOf = (child: string): string[] => [findSystem(effect, child)?.emitter?.parent ?? []].flat();
  return effect.systems
    .map((system) => system.id)
    .filter((each) => !postorder([each], parentOf).includes(id));
}
