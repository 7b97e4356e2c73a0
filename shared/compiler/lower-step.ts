import { type Attribute, constant, type Expr, parameter, stepInput } from '../ir/expr';
import {
  add,
  ceil,
  div,
  exp,
  isFinite,
  less,
  max,
  min,
  mix,
  mul,
  neg,
  not,
  or,
  rem,
  round,
  saturate,
  select,
  shiftLeft,
  sub,
  toF32,
  toU32,
} from '../ir/ops';
import type { Behaviour } from './behaviour';
import {
  BIRTH_NUMBER,
  BIRTH_ROTATION,
  BIRTH_STEP,
  DEATH_STEP,
  FRACTION_UNITS,
  FRACTIONS,
  POSITION,
  VELOCITY,
} from './layout';
import { evaluatorAt, type Moment, STEP_END_SEC, STEP_SEC, storedMoment, ZERO } from './moment';

/** The new value of each attribute that a stage writes. */
export type Writes = ReadonlyMap<Attribute, Expr>;

/** Half a year of steps at the usual rate: long enough for "never", and far from overflowing. */
const LONGEST_LIFE_STEPS = 2 ** 30;

/** One step of a particle, or for a newborn the part of a step that is left. */
function advance(behaviour: Behaviour, start: Moment, elapsedSec: Expr): Writes {
  const atStart = evaluatorAt(start);
  // Folding from the velocity keeps each force and each drag a term of its own in the code.
  const pushed = behaviour.forces.reduce(
    (sum, force) => add(sum, mul(atStart(force), elapsedSec)),
    start.velocity,
  );
  const velocity = behaviour.drags.reduce(
    (v, drag) => mul(v, exp(neg(mul(atStart(drag), elapsedSec)))),
    pushed,
  );
  const after = (share: number): Moment => ({
    ...start,
    velocity,
    position: add(start.position, mul(velocity, mul(elapsedSec, share))),
    ageSec: add(start.ageSec, mul(elapsedSec, share)),
    timeSec: sub(STEP_END_SEC, mul(elapsedSec, 1 - share)),
    emitter: mix(start.emitter, stepInput('emitter'), share),
  });

  const end = after(1);
  const writes = new Map([[POSITION, end.position]]);
  if (behaviour.attributes.includes(VELOCITY)) writes.set(VELOCITY, velocity);
  // The rate half way through integrates anything linear in age exactly.
  const atMiddle = evaluatorAt(after(0.5));
  for (const attribute of behaviour.attributes) {
    if (!attribute.rate) continue;
    writes.set(attribute, add(start.attribute(attribute), mul(atMiddle(attribute.rate), elapsedSec)));
  }

  const atEnd = evaluatorAt({ ...end, attribute: (each) => writes.get(each) ?? start.attribute(each) });
  const isLost = not(isFinite(end.position));
  const dies = behaviour.kills.reduce((any, kill) => or(any, atEnd(kill)), isLost);
  return writes.set(DEATH_STEP, select(dies, stepInput('step'), start.attribute(DEATH_STEP)));
}

export function lowerUpdate(behaviour: Behaviour): Writes {
  const start = storedMoment(behaviour.attributes.includes(VELOCITY), constant('f32', 1));
  return advance(behaviour, start, STEP_SEC);
}

/** When a particle dies, counted in whole steps so that no float is ever summed. */
function fateOf(lifeSec: Expr, lead: Expr): { deathStep: Expr; fractions: Expr } {
  const steps = mul(lifeSec, stepInput('stepRate'));
  // Written so that a life that is not a number counts as none.
  const lifeSteps = select(less(0, steps), min(steps, LONGEST_LIFE_STEPS), 0);
  // The allowance covers f32 rounding: 0.55 s is a shade over 33 steps, and must still end in step 33.
  const allowance = add(min(mul(lifeSteps, 2 ** -22), 0.5), 1e-4);
  const wholeSteps = max(ceil(sub(sub(lifeSteps, lead), allowance)), 0);
  const overshoot = saturate(add(sub(wholeSteps, lifeSteps), lead));
  const units = (fraction: Expr): Expr => toU32(round(mul(fraction, FRACTION_UNITS)));
  return {
    deathStep: add(stepInput('step'), toU32(wholeSteps)),
    fractions: add(units(lead), shiftLeft(units(overshoot), 16)),
  };
}

/** The birth numbered `index` among those of this step, advanced to the step's end. */
export function lowerSpawn(behaviour: Behaviour): Writes {
  const index = parameter('index', 'u32');
  const group = toF32(div(index, stepInput('groupSize')));
  const lead = saturate(sub(stepInput('firstLead'), mul(group, stepInput('leadSpacing'))));
  const elapsedSec = mul(lead, STEP_SEC);
  const number = rem(add(stepInput('firstNumber'), index), stepInput('numberModulus'));
  const emitter = mix(stepInput('emitter'), stepInput('previousEmitter'), lead);
  const spawnCount = stepInput('groupSize');
  const spawnIndex = select(less(1, spawnCount), rem(index, spawnCount), sub(number, 1));
  const atBirth = evaluatorAt({
    number,
    spawnIndex,
    spawnCount,
    emitter,
    timeSec: sub(STEP_END_SEC, elapsedSec),
  });

  const lifeSec = atBirth(behaviour.lifeSec);
  const { deathStep, fractions } = fateOf(lifeSec, lead);
  const born = new Map([
    [BIRTH_NUMBER, number],
    [BIRTH_STEP, stepInput('step')],
    [FRACTIONS, fractions],
    [DEATH_STEP, deathStep],
    [BIRTH_ROTATION, atBirth(behaviour.birthRotation)],
  ]);
  const start: Moment = {
    position: add(emitter, atBirth(behaviour.spawnOffset)),
    velocity: atBirth(behaviour.birthVelocity),
    ageSec: ZERO,
    lifeSec,
    number,
    spawnIndex,
    spawnCount,
    // Forces see the same time as they do for older particles, so it is worked out once for all.
    timeSec: sub(STEP_END_SEC, STEP_SEC),
    emitter,
    behindSec: ZERO,
    attribute: (attribute) => born.get(attribute) ?? constant(attribute.type, 0),
  };
  const writes = [...born, ...advance(behaviour, start, elapsedSec)];
  return new Map(writes.filter(([attribute]) => behaviour.attributes.includes(attribute)));
}
