import { constant, type Expr, symbol } from '../ir/expr';
import { add, and, dot, less, max, mul, neg, select, sub } from '../ir/ops';
import type { Contribution } from './contribution';
import { choice, numberOption, type OptionValues } from './options';
import { scalar } from './ports';
import { originOf, SPACE_OPTION, velocityOf } from './space';

export const CONTACT_INPUTS = {
  restitution: scalar(0.45, 'The share of its speed into the surface that a particle bounces back with.', {
    min: 0,
  }),
  friction: scalar(0.1, 'The share of its speed along the surface that it loses in each step of contact.', {
    min: 0,
    max: 1,
  }),
};

export const CONTACT_OPTIONS = {
  space: SPACE_OPTION,
  test: choice(
    ['path', 'end'],
    '"path" tests the whole step, so that nothing tunnels, and stops a bounce too small to see, so that nothing buzzes. "end" does neither.',
  ),
  order: numberOption(0, 'Solids apply from the lowest order up, so the highest has the last word.'),
};

/** A bounce that the forces would undo within this many steps rises a fraction of a pixel. */
const RESTING_STEPS = 2;

/** A particle's step as one solid sees it: from its own centre, and moving along with it. */
export class Contact {
  readonly sweeps: boolean;
  readonly start: Expr;
  end: Expr;
  private readonly center: Expr;
  private readonly surfaceVelocity: Expr;
  private position = symbol('position');
  private velocity = symbol('velocity');
  private impactSpeed = constant('f32', 0);

  constructor(
    center: Expr,
    velocity: Expr,
    private readonly material: Record<keyof typeof CONTACT_INPUTS, Expr>,
    private readonly options: OptionValues<typeof CONTACT_OPTIONS>,
  ) {
    this.sweeps = options.test === 'path';
    this.center = add(center, originOf(options.space));
    this.surfaceVelocity = add(velocity, velocityOf(options.space));
    this.start = sub(symbol('pathStart'), sub(this.center, mul(this.surfaceVelocity, symbol('stepSec'))));
    this.end = sub(this.position, this.center);
  }

  /** Where it `hits`: puts the particle at `place` first, and then reflects it if it still moves inward. */
  resolve(hits: Expr, place: Expr, normal: Expr): void {
    this.position = select(hits, add(place, this.center), this.position);
    this.end = select(hits, place, this.end);

    const relative = sub(this.velocity, this.surfaceVelocity);
    const speedIn = neg(dot(relative, normal));
    const bounces = and(hits, less(0, speedIn));
    const restingSpeed = mul(max(neg(dot(symbol('kick'), normal)), 0), RESTING_STEPS);
    const rebound = mul(speedIn, this.material.restitution);
    const speedOut = this.sweeps ? select(less(rebound, restingSpeed), 0, rebound) : rebound;
    const along = mul(add(relative, mul(normal, speedIn)), sub(1, this.material.friction));
    this.velocity = select(
      bounces,
      add(add(along, mul(normal, speedOut)), this.surfaceVelocity),
      this.velocity,
    );
    // Lying on a surface is no impact.
    const strikes = and(bounces, less(restingSpeed, speedIn));
    this.impactSpeed = select(strikes, max(speedIn, this.impactSpeed), this.impactSpeed);
  }

  outcome(): Contribution {
    const { position, velocity, impactSpeed } = this;
    return {
      solidPosition: position,
      solidVelocity: velocity,
      impactSpeed,
      detail: { order: this.options.order },
    };
  }
}
