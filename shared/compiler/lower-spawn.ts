import { type Attribute, constant, type Expr, stepInput } from '../ir/expr';
import { add, ceil, less, max, min, mul, round, saturate, select, shiftLeft, sub, toU32 } from '../ir/ops';
import type { Behaviour } from './behaviour';
import type { Birth } from './birth';
import {
  BIRTH_NUMBER,
  BIRTH_ROTATION,
  BIRTH_STEP,
  DEATH_STEP,
  DEPTH,
  DEPTH_SPEED,
  DUE_STEP,
  FRACTION_UNITS,
  FRACTIONS,
  HOME,
  MASS,
  POSITION,
  SPAWN_COUNT,
  SPAWN_INDEX,
  VELOCITY,
} from './layout';
import { EMITTER_MOVE, EMITTER_VELOCITY, evaluatorAt, ONE, STEP_END_SEC, STEP_SEC, ZERO } from './moment';

/** Half a year of steps at the usual rate: long enough for "never", and far from overflowing. */
const LONGEST_LIFE_STEPS = 2 ** 30;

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

/** Each attribute of a particle at the instant of its birth. No force has a say in it. */
export function lowerSpawn(behaviour: Behaviour, birth: Birth): (attribute: Attribute) => Expr {
  const { number, spawnIndex, spawnCount, lead } = birth;
  const atBirth = evaluatorAt({
    number,
    spawnIndex,
    spawnCount,
    emitter: sub(stepInput('emitter'), mul(EMITTER_MOVE, lead)),
    emitterVelocity: EMITTER_VELOCITY,
    timeSec: sub(STEP_END_SEC, mul(lead, STEP_SEC)),
    stepSec: STEP_SEC,
    attribute: birth.inherited,
  });

  const { deathStep, fractions } = fateOf(atBirth(behaviour.lifeSec), lead);
  const born = new Map([
    [POSITION, add(birth.place, atBirth(behaviour.spawnOffset))],
    [VELOCITY, atBirth(behaviour.birthVelocity)],
    [DEPTH, atBirth(behaviour.one('birthDepth') ?? ZERO)],
    [DEPTH_SPEED, atBirth(behaviour.one('birthDepthSpeed') ?? ZERO)],
    [BIRTH_NUMBER, number],
    [SPAWN_INDEX, spawnIndex],
    [SPAWN_COUNT, spawnCount],
    [BIRTH_STEP, stepInput('step')],
    [FRACTIONS, fractions],
    [DEATH_STEP, deathStep],
    [DUE_STEP, deathStep],
    [MASS, atBirth(behaviour.mass ?? ONE)],
    [HOME, add(birth.place, atBirth(behaviour.one('homeOffset') ?? behaviour.spawnOffset))],
    [BIRTH_ROTATION, atBirth(behaviour.one('birthRotation') ?? ZERO)],
    ...[...behaviour.initialValues].map(([attribute, value]) => [attribute, atBirth(value)] as const),
  ]);
  return (attribute) =>
    attribute.fromParent ? birth.inherited(attribute) : (born.get(attribute) ?? constant(attribute.type, 0));
}
