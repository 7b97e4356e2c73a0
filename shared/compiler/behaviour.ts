import { type Attribute, constant, type Expr } from '../ir/expr';
import { add, max } from '../ir/ops';
import { areWithinHorizon } from '../ir/soundness';
import type { TableRow } from '../ir/types';
import { present } from '../lookup';
import type { Channel, Contribution, Trigger } from '../nodes/contribution';
import type { BuiltGraph } from './build-graph';
import { inCanonicalOrder } from './canonical-order';
import { type Ribbon, ribbonOf } from './ribbon-layout';

/** Keeps a mass of zero from turning every force into infinity. */
export const LIGHTEST = 1e-6;

export interface Solid {
  readonly position: Expr;
  readonly velocity: Expr;
  readonly impactSpeed: Expr;
}

/** How a particle is seen. A hidden one has a scale of 0. */
export type Camera = Readonly<Record<'seenAt' | 'seenScale' | 'seenAlpha', Expr>>;

/** When a child system's particles are born. Along a path, `count` is a rate. */
export interface Descent {
  readonly trigger: Trigger;
  readonly count: Expr;
  readonly minImpact: Expr;
}

/** All that a system's output nodes ask for, gathered. What they leave out is undefined, and costs nothing. */
export interface Behaviour {
  /** The one value of a channel that takes at most one. */
  readonly one: (channel: Channel) => Expr | undefined;
  readonly all: (channel: Channel) => Expr[];
  readonly spawnOffset: Expr;
  readonly lifeSec: Expr;
  readonly birthVelocity: Expr;
  readonly mass: Expr | undefined;
  readonly solids: readonly Solid[];
  /** Named attributes: the value of each at birth, and after each step. */
  readonly initialValues: ReadonlyMap<Attribute, Expr>;
  readonly nextValues: ReadonlyMap<Attribute, Expr>;
  readonly descent: Descent;
  /** The gradient of its gradient map. */
  readonly ramp: TableRow | undefined;
  readonly ribbon: Ribbon | undefined;
  readonly camera: Camera | undefined;
  readonly hasDepth: boolean;
  /** Its particles have a velocity. */
  readonly moves: boolean;
  /** Something other than its velocity can move a particle, so drawing between steps needs the real move. */
  readonly isDeflected: boolean;
  /** Its particles move along with the emitter. */
  readonly isLocal: boolean;
}

export function gatherBehaviour({ outputs, attributes }: BuiltGraph, isLocal: boolean): Behaviour {
  const contributions = inCanonicalOrder(outputs.map(({ contribution }) => contribution));
  const all = (channel: Channel): Expr[] =>
    contributions.map((each) => each[channel]).filter((expr) => expr !== undefined);
  const one = (channel: Channel): Expr | undefined => all(channel)[0];
  const byAttribute = (channel: Channel): Map<Attribute, Expr> =>
    new Map(
      contributions.flatMap(({ [channel]: value, detail }) =>
        value ? [[attributes.named(present(detail?.attribute, 'a name'), value.type), value]] : [],
      ),
    );
  const solids = contributions
    .toSorted((a, b) => (a.detail?.order ?? 0) - (b.detail?.order ?? 0))
    .flatMap(({ solidPosition: position, solidVelocity: velocity, impactSpeed }) =>
      position && velocity && impactSpeed ? [{ position, velocity, impactSpeed }] : [],
    );
  const ribbon = contributions.find(({ detail }) => detail?.ribbon)?.detail?.ribbon;
  const mass = one('mass');
  const [seenAt, seenScale, seenAlpha] = [one('seenAt'), one('seenScale'), one('seenAlpha')];
  return {
    one,
    all,
    spawnOffset: present(one('spawnOffset'), 'the spawn position'),
    lifeSec: present(one('lifeSec'), 'the life'),
    birthVelocity: all('birthVelocity').reduce((sum, each) => add(sum, each), constant('vec2', 0)),
    mass: mass && max(mass, LIGHTEST),
    solids,
    initialValues: byAttribute('initialValue'),
    nextValues: byAttribute('nextValue'),
    descent: descentOf(contributions.find(({ detail }) => detail?.trigger)),
    ramp: contributions.find(({ detail }) => detail?.ramp)?.detail?.ramp,
    ribbon: ribbon && ribbonOf(ribbon, isLocal),
    camera: seenAt && seenScale && seenAlpha && { seenAt, seenScale, seenAlpha },
    hasDepth: (['birthDepth', 'depthForce', 'depth'] as const).some(one),
    moves: (['birthVelocity', 'force', 'velocity', 'solidVelocity'] as const).some(one),
    isDeflected: solids.length > 0 || one('position') !== undefined,
    isLocal,
  };
}

/**
 * A particle that is not sound dies at once, and leaves no child or ribbon, so its numbers reach no other.
 * A bad velocity shows in the position, unless something else places the particle.
 */
export const isSound = (
  { moves, isDeflected }: Behaviour,
  position: Expr,
  velocity: Expr | undefined,
): Expr => areWithinHorizon(position, ...(velocity && moves && isDeflected ? [velocity] : []));

function descentOf({ detail, childCount, minImpact }: Contribution = {}): Descent {
  return {
    trigger: detail?.trigger ?? 'death',
    count: childCount ?? constant('f32', 1),
    minImpact: minImpact ?? constant('f32', 0),
  };
}
