import type { Expr } from '../ir/expr';
import { present } from '../lookup';
import type { Stage } from '../nodes/definition';
import type { Behaviour } from './behaviour';
import { hoist, type TableBuilder } from './hoist';
import { type Field, findField, type Group, groupOf, type ParticleLayout } from './layout';
import { lowerLook } from './lower-look';
import { lowerSpawn, lowerUpdate, type Writes } from './lower-step';
import type { ValuePlan } from './program';
import type { SpriteValues } from './resolve-emitter';
import { SPRITE_LAYOUT, type SpriteField } from './sprite-layout';

/** The new value of a field of a particle, or of its sprite. */
export interface Result {
  readonly group: Group | 'sprite';
  readonly field: Field;
  readonly expr: Expr;
}

/** A stage's work for one particle, ready for either printer: it reads attributes and uniforms, and nothing else. */
export interface Kernel {
  readonly stage: Stage;
  readonly results: readonly Result[];
  readonly values: ValuePlan;
}

export function buildKernels(
  behaviour: Behaviour,
  sprite: SpriteValues,
  layout: ParticleLayout,
  table: TableBuilder,
): Record<Stage, Kernel> {
  const kernel = (stage: Stage, results: readonly Result[]): Kernel => {
    const roots = results.map(({ expr }) => expr);
    const { body, values } = hoist(roots, table);
    return {
      stage,
      values,
      results: results.map((result, at) => ({ ...result, expr: present(body[at], stage) })),
    };
  };
  const stored = (writes: Writes): Result[] =>
    [...writes].map(([attribute, expr]) => ({
      group: groupOf(attribute),
      field: present(findField(layout, attribute), attribute.name),
      expr,
    }));
  const look = lowerLook(behaviour, sprite);
  return {
    spawn: kernel('spawn', stored(lowerSpawn(behaviour))),
    update: kernel('update', stored(lowerUpdate(behaviour))),
    look: kernel(
      'look',
      SPRITE_LAYOUT.fields.map((field) => ({ group: 'sprite', field, expr: look[field.key as SpriteField] })),
    ),
  };
}
