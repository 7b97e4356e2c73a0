import {
  type Attribute,
  component,
  constant,
  type Expr,
  type ParentValue,
  read,
  stepInput,
  vector,
} from '../ir/expr';
import { add, and, components, div, floor, less, max, min, mul, not, select, sub, toU32 } from '../ir/ops';
import { hash } from '../ir/random';
import { substituter } from '../ir/traverse';
import { present } from '../lookup';
import { type Behaviour, isSound } from './behaviour';
import {
  EVENT_COUNT,
  EVENT_INDEX,
  EVENT_MOVE,
  EVENT_PLACE,
  FIRST_LEAD,
  FIRST_NUMBER,
  LEAD_SPACING,
} from './birth';
import { BIRTH_STEP, DEATH_STEP, DUE_STEP } from './layout';
import { lowerLook } from './lower-look';
import { evaluatorAt, lastMoveOf, type Moment, ONE, STEP_SEC, storedMoment, ZERO } from './moment';
import type { SpriteValues } from './resolve-sprite';
import { GHOST_STEPS } from './ribbon-layout';

/** Keeps a child that is due exactly at the end of a step in that step, whatever the rounding. */
const DUE_ALLOWANCE = 1e-3;

function parentValue(what: ParentValue, parent: Behaviour, sprite: SpriteValues, now: Moment): Expr {
  if (typeof what === 'object') {
    const attribute = [...parent.initialValues.keys()].find(({ label }) => label === what.attribute);
    return read(present(attribute, "the parent's attribute"));
  }
  const { color, size, rotation } = lowerLook({ ...parent, camera: undefined }, sprite, ZERO);
  return {
    position: now.position,
    velocity: now.velocity,
    depth: now.depth,
    color: vector('color', [...components(color).slice(0, 3), ONE]),
    alpha: component(color, 3),
    size,
    rotation,
    age: now.ageSec,
  }[what];
}

/** A kill brings the death step forward, which must not make the parent look as it would have in old age. */
function withWholeLife(parent: Behaviour): (expr: Expr) => Expr {
  if (!parent.one('kill')) return (expr) => expr;
  // One born before an edit has a due step of zero.
  const [due, death] = [read(DUE_STEP), read(DEATH_STEP)];
  const lastStep = select(less(death, due), due, death);
  return substituter((expr) =>
    expr.op === 'attribute' && expr.attribute === DEATH_STEP ? lastStep : undefined,
  );
}

/** Each field of the record of an event, from a particle of the parent that has just taken its step. */
export function lowerEvent(
  { descent, isLocal }: Behaviour,
  parent: Behaviour,
  sprite: SpriteValues,
): (field: Attribute) => Expr {
  const now = storedMoment(parent, ZERO);
  const step = stepInput('step');
  const unkilled = withWholeLife(parent);
  // A child in world space is not carried along as its parent was, so it takes that motion as velocity.
  const seen =
    parent.isLocal && !isLocal ? { ...now, velocity: add(now.velocity, now.emitterVelocity) } : now;
  const inherited = ({ fromParent }: Attribute): Expr =>
    unkilled(parentValue(present(fromParent, 'a value of the parent'), parent, sprite, seen));
  const number = hash(add(hash(now.number), sub(step, read(BIRTH_STEP))));
  const isAlongPath = descent.trigger === 'path';
  const atEvent = evaluatorAt({
    ...now,
    // A rate drawn at random has to stay the same all along one parent's path.
    number: isAlongPath ? now.number : number,
    attribute: inherited,
  });

  const amount = atEvent(descent.count);
  const dueBy = (ageSec: Expr): Expr =>
    floor(add(mul(max(min(ageSec, unkilled(now.lifeSec)), 0), amount), DUE_ALLOWANCE));
  const earlier = dueBy(storedMoment(parent, ONE).ageSec);
  const happens = {
    death: parent.ribbon ? less(0, read(GHOST_STEPS)) : not(less(step, read(DEATH_STEP))),
    birth: not(less(read(BIRTH_STEP), step)),
    collision: less(max(atEvent(descent.minImpact), 0), now.impactSpeed),
    path: constant('bool', 1),
  }[descent.trigger];
  const fires = parent.ribbon ? and(happens, less(read(GHOST_STEPS), 2)) : happens;
  const count = isAlongPath ? sub(dueBy(now.ageSec), earlier) : amount;
  const isFit = isSound(parent, now.position, now.velocity);

  const fields = new Map([
    // Written so that a count that is not a number gives none.
    [EVENT_COUNT, toU32(select(and(and(fires, isFit), less(0, count)), count, 0))],
    [EVENT_INDEX, constant('u32', 0)],
    [FIRST_NUMBER, number],
    [EVENT_PLACE, now.position],
    [EVENT_MOVE, lastMoveOf(parent, now)],
    [FIRST_LEAD, div(sub(now.ageSec, div(add(earlier, 1), amount)), STEP_SEC)],
    [LEAD_SPACING, div(stepInput('stepRate'), amount)],
  ]);
  return (field) => fields.get(field) ?? inherited(field);
}
