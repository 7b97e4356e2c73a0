import { type Attribute, constant, type Expr } from '../ir/expr';
import { postorder } from '../ir/traverse';
import { present } from '../lookup';
import type { Contribution } from '../nodes/definition';
import { inCanonicalOrder } from './canonical-order';
import {
  BIRTH_NUMBER,
  BIRTH_ROTATION,
  BIRTH_STEP,
  DEATH_STEP,
  FRACTIONS,
  POSITION,
  VELOCITY,
} from './layout';

/** All that a system's output nodes ask for, gathered. What they leave out is a constant that compiles away. */
export interface Behaviour {
  readonly spawnOffset: Expr;
  readonly lifeSec: Expr;
  readonly birthVelocity: Expr;
  readonly birthRotation: Expr;
  readonly forces: readonly Expr[];
  readonly drags: readonly Expr[];
  readonly kills: readonly Expr[];
  readonly color: Expr;
  readonly alpha: Expr;
  readonly scale: Expr;
  readonly rotation: Expr;
  /** What each particle has to store. */
  readonly attributes: readonly Attribute[];
}

export function gatherBehaviour(unordered: readonly Contribution[]): Behaviour {
  const contributions = inCanonicalOrder(unordered);
  const all = (name: keyof Contribution): Expr[] => contributions.flatMap((each) => each[name] ?? []);
  const one = (name: keyof Contribution): Expr | undefined => all(name)[0];

  const roots = contributions.flatMap((each) => Object.values(each) as Expr[]);
  const asked = postorder(roots, (expr) =>
    expr.op === 'attribute' && expr.attribute.rate ? [expr.attribute.rate] : expr.args,
  ).flatMap((expr) => (expr.op === 'attribute' ? [expr.attribute] : []));
  const moves = one('birthVelocity') ?? one('force');

  return {
    spawnOffset: present(one('spawnOffset'), 'the spawn position'),
    lifeSec: present(one('lifeSec'), 'the life'),
    birthVelocity: one('birthVelocity') ?? constant('vec2', 0),
    birthRotation: one('birthRotation') ?? constant('f32', 0),
    forces: all('force'),
    drags: all('drag'),
    kills: all('kill'),
    color: one('color') ?? constant('color', 1),
    alpha: one('alpha') ?? constant('f32', 1),
    scale: one('scale') ?? constant('f32', 1),
    rotation: one('rotation') ?? constant('f32', 0),
    attributes: [
      ...[POSITION, BIRTH_NUMBER, BIRTH_STEP, FRACTIONS, DEATH_STEP],
      ...(moves ? [VELOCITY] : []),
      ...(one('birthRotation') ? [BIRTH_ROTATION] : []),
      ...new Set(asked),
    ],
  };
}
