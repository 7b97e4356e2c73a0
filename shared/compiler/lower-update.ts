import { type Attribute, type Expr, read, stepInput } from '../ir/expr';
import { add, div, exp, length, less, max, min, mix, mul, neg, not, or, select, sub } from '../ir/ops';
import { present } from '../lookup';
import { type Behaviour, isSound } from './behaviour';
import { DEATH_STEP, DEPTH, DEPTH_SPEED, HOME, IMPACT_SPEED, LAST_MOVE, POSITION, VELOCITY } from './layout';
import { withRibbon } from './lower-ribbon-step';
import {
  evaluatorAt,
  LEAD,
  type Moment,
  ONE,
  STEP_END_SEC,
  STEP_SEC,
  storedMoment,
  ZERO,
  ZERO_VEC2,
} from './moment';

/** The new value of an attribute, or undefined if the stage leaves it alone. */
export type Writes = (attribute: Attribute) => Expr | undefined;

/** The velocity that the step moves by, and the part of it that this step's forces gave. */
function integrate({ one, all }: Behaviour, start: Moment): Record<'velocity' | 'kick' | 'depthSpeed', Expr> {
  const atStart = evaluatorAt(start);
  const [given, limit] = [one('velocity'), one('speedLimit')];
  const initial = given ? atStart(given) : start.velocity;
  const secPerMass = div(start.stepSec, start.mass);
  const kicks = all('force').map((force) => mul(atStart(force), secPerMass));
  // Folding from the velocity keeps each force and each drag a term of its own in the code.
  const pushed = kicks.reduce((sum, kick) => add(sum, kick), initial);
  const dragged = (speed: Expr): Expr =>
    all('drag').reduce((v, drag) => mul(v, exp(neg(mul(atStart(drag), start.stepSec)))), speed);
  const slowed = dragged(pushed);
  const depthKicks = all('depthForce').map((force) => mul(atStart(force), secPerMass));
  return {
    velocity: limit ? mul(slowed, min(div(max(atStart(limit), 0), max(length(slowed), 1e-12)), 1)) : slowed,
    kick: kicks.reduce((sum, kick) => add(sum, kick), ZERO_VEC2),
    depthSpeed: dragged(depthKicks.reduce((sum, kick) => add(sum, kick), start.depthSpeed)),
  };
}

/** One step of a particle, or for a newborn the part of a step that is left: `start.stepSec`. */
function advance(behaviour: Behaviour, start: Moment): Writes {
  const { stepSec } = start;
  const { velocity, kick, depthSpeed } = integrate(behaviour, start);
  const carried = behaviour.isLocal ? sub(stepInput('emitter'), start.emitter) : ZERO_VEC2;
  const move = add(mul(velocity, stepSec), carried);
  const after = (share: number): Moment => ({
    ...start,
    velocity,
    position: add(start.position, mul(move, share)),
    depthSpeed,
    depth: add(start.depth, mul(mul(depthSpeed, stepSec), share)),
    ageSec: add(start.ageSec, mul(stepSec, share)),
    timeSec: sub(STEP_END_SEC, mul(stepSec, 1 - share)),
    emitter: mix(start.emitter, stepInput('emitter'), share),
  });

  const placed = behaviour.one('position');
  const moved = { ...after(1), impactSpeed: ZERO };
  const givenDepth = behaviour.one('depth');
  const free = givenDepth ? { ...moved, depth: evaluatorAt(moved)(givenDepth) } : moved;
  const end = behaviour.solids.reduce<Moment>(
    (before, solid) => {
      // Velocities in local space leave the emitter's out, but a solid meets the two together.
      const drift = behaviour.isLocal ? start.emitterVelocity : ZERO_VEC2;
      const at = evaluatorAt({
        ...before,
        velocity: add(before.velocity, drift),
        pathStart: start.position,
        kick,
      });
      const impactSpeed =
        before.impactSpeed === ZERO ? at(solid.impactSpeed) : max(before.impactSpeed, at(solid.impactSpeed));
      return {
        ...before,
        position: at(solid.position),
        velocity: sub(at(solid.velocity), drift),
        impactSpeed,
      };
    },
    placed ? { ...free, position: evaluatorAt(free)(placed) } : free,
  );

  // The rate half way through integrates anything linear in age exactly.
  const atMiddle = evaluatorAt(after(0.5));
  const beforeUpdates = evaluatorAt(end);
  const updated: Writes = (attribute) => {
    if (attribute.rate) return add(start.attribute(attribute), mul(atMiddle(attribute.rate), stepSec));
    const next = attribute === HOME ? behaviour.one('home') : behaviour.nextValues.get(attribute);
    if (next) return beforeUpdates(next);
    return attribute === HOME && behaviour.isLocal ? add(start.attribute(HOME), carried) : undefined;
  };
  const atEnd = evaluatorAt({ ...end, attribute: (each) => updated(each) ?? start.attribute(each) });
  const isLost = not(isSound(behaviour, end.position, end.velocity));
  const dies = behaviour.all('kill').reduce((any, kill) => or(any, atEnd(kill)), isLost);

  const written = new Map([
    [POSITION, end.position],
    [VELOCITY, end.velocity],
    [DEPTH, end.depth],
    [DEPTH_SPEED, end.depthSpeed],
    [IMPACT_SPEED, end.impactSpeed],
    [LAST_MOVE, sub(end.position, start.position)],
    // The pool takes any step that is past for this one, which spares the code a uniform.
    [DEATH_STEP, select(dies, 0, start.attribute(DEATH_STEP))],
  ]);
  return (attribute) => written.get(attribute) ?? updated(attribute);
}

export function lowerUpdate(behaviour: Behaviour): Writes {
  const start = storedMoment(behaviour, ONE);
  return withRibbon(behaviour, start, advance(behaviour, start), false);
}

/** Takes a particle from its birth to the end of that step. */
export function lowerCatchUp(behaviour: Behaviour): Writes {
  const start: Moment = {
    ...storedMoment(behaviour, LEAD),
    // If the emitter jumped, it did so before the birth.
    position: read(POSITION),
    attribute: read,
    impactSpeed: ZERO,
    ageSec: ZERO,
    // Forces see the same time as they do for older particles, so it is worked out once for all.
    timeSec: sub(STEP_END_SEC, STEP_SEC),
    stepSec: mul(LEAD, STEP_SEC),
  };
  const advanced = advance(behaviour, start);

  // A whole step's worth, at the pace of the part that it lived. A path of its own starts on that path.
  const lastMove = (): Expr => {
    const placed = behaviour.one('position');
    const leap = placed ? sub(evaluatorAt(start)(placed), start.position) : ZERO_VEC2;
    const moved = sub(present(advanced(LAST_MOVE), 'a move'), leap);
    return select(less(LEAD, 1e-3), mul(start.velocity, STEP_SEC), div(moved, LEAD));
  };
  const plain: Writes = (attribute) => (attribute === LAST_MOVE ? lastMove() : advanced(attribute));
  return withRibbon(behaviour, start, plain, true);
}
