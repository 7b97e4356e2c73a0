import type { Attribute, Expr } from '../ir/expr';
import { present } from '../lookup';
import type { Stage } from '../nodes/definition';
import type { Behaviour } from './behaviour';
import { hoist, type TableBuilder } from './hoist';
import { findField, groupOf, type ParticleLayout } from './layout';
import { lowerLook } from './lower-look';
import { lowerSpawn, lowerUpdate, type Writes } from './lower-step';
import type { ValuePlan } from './program';
import type { SpriteValues } from './resolve-emitter';

/** A stage's work for one particle, ready to print: it reads attributes and uniforms, and nothing else. */
export interface Kernel {
  readonly stage: Stage;
  /** Each path names a field of a particle, such as `motion.position`, or of a sprite. */
  readonly results: readonly { readonly path: string; readonly expr: Expr }[];
  readonly values: ValuePlan;
}

export function pathOf(layout: ParticleLayout, attribute: Attribute): string {
  return `${groupOf(attribute)}.${present(findField(layout, attribute), attribute.name).name}`;
}

export function buildKernels(
  behaviour: Behaviour,
  sprite: SpriteValues,
  layout: ParticleLayout,
  table: TableBuilder,
): Record<Stage, Kernel> {
  const kernel = (stage: Stage, results: readonly (readonly [string, Expr])[]): Kernel => {
    const roots = results.map(([, expr]) => expr);
    const { body, values } = hoist(roots, table);
    return { stage, values, results: results.map(([path], at) => ({ path, expr: present(body[at], path) })) };
  };
  const byPath = (writes: Writes): [string, Expr][] =>
    [...writes].map(([attribute, expr]) => [pathOf(layout, attribute), expr]);
  return {
    spawn: kernel('spawn', byPath(lowerSpawn(behaviour))),
    update: kernel('update', byPath(lowerUpdate(behaviour))),
    look: kernel('look', Object.entries(lowerLook(behaviour, sprite))),
  };
}
