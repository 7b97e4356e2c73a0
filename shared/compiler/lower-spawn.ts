import { type Attribute, constant, type Expr, stepInput } from '../ir/expr';
import {
  add,
  ceil,
  div,
  less,
  max,
  min,
  mul,
  round,
  saturate,
  select,
  shiftLeft,
  sub,
  toU32,
} from '../ir/ops';
import { present } from '../lookup';
import type { Behaviour } from './behaviour';
import type { Birth } from './birth';
import {
  BIRTH_NUMBER,
  BIRTH_ROTATION,
  BIRTH_STEP,
  DEATH_STEP,
  DUE_STEP,
  FRACTION_UNITS,
  FRACTIONS,
  HOME,
  LAST_MOVE,
  MASS,
  SPAWN_COUNT,
  SPAWN_INDEX,
} from './layout';
import { withRibbon } from './lower-ribbon-step';
import { advance } from './lower-update';
import {
  EMITTER_MOVE,
  EMITTER_VELOCITY,
  evaluatorAt,
  type Moment,
  ONE,
  STEP_END_SEC,
  STEP_SEC,
  ZERO,
} from './moment';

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

/** Each attribute of a particle at the end of the step in which it is born. */
export function lowerSpawn(behaviour: Behaviour, birth: Birth): (attribute: Attribute) => Expr {
  const { number, spawnIndex, spawnCount, lead } = birth;
  const stepSec = mul(lead, STEP_SEC);
  const known = {
    number,
    spawnIndex,
    spawnCount,
    emitter: sub(stepInput('emitter'), mul(EMITTER_MOVE, lead)),
    emitterVelocity: EMITTER_VELOCITY,
  };
  const atBirth = evaluatorAt({
    ...known,
    timeSec: sub(STEP_END_SEC, stepSec),
    stepSec: STEP_SEC,
    attribute: birth.inherited,
  });

  const lifeSec = atBirth(behaviour.lifeSec);
  const mass = atBirth(behaviour.mass ?? ONE);
  const { deathStep, fractions } = fateOf(lifeSec, lead);
  const born = new Map([
    [BIRTH_NUMBER, number],
    [SPAWN_INDEX, spawnIndex],
    [SPAWN_COUNT, spawnCount],
    [BIRTH_STEP, stepInput('step')],
    [FRACTIONS, fractions],
    [DEATH_STEP, deathStep],
    [DUE_STEP, deathStep],
    [MASS, mass],
    [HOME, add(birth.place, atBirth(behaviour.one('homeOffset') ?? behaviour.spawnOffset))],
    [BIRTH_ROTATION, atBirth(behaviour.one('birthRotation') ?? ZERO)],
    ...[...behaviour.initialValues].map(([attribute, value]) => [attribute, atBirth(value)] as const),
  ]);
  const initial = (attribute: Attribute): Expr =>
    attribute.fromParent ? birth.inherited(attribute) : (born.get(attribute) ?? constant(attribute.type, 0));
  const spawned: Moment = {
    ...known,
    position: add(birth.place, atBirth(behaviour.spawnOffset)),
    velocity: atBirth(behaviour.birthVelocity),
    depth: atBirth(behaviour.one('birthDepth') ?? ZERO),
    depthSpeed: atBirth(behaviour.one('birthDepthSpeed') ?? ZERO),
    camera: behaviour.camera,
    mass,
    impactSpeed: ZERO,
    ageSec: ZERO,
    lifeSec,
    // Forces see the same time as they do for older particles, so it is worked out once for all.
    timeSec: sub(STEP_END_SEC, STEP_SEC),
    stepSec,
    behindSec: ZERO,
    attribute: initial,
  };
  const advanced = advance(behaviour, spawned);

  // A whole step's worth, at the pace of the part that it lived. A path of its own starts on that path.
  const placed = behaviour.one('position');
  const leap = placed ? sub(evaluatorAt(spawned)(placed), spawned.position) : constant('vec2', 0);
  const plain = (attribute: Attribute): Expr => {
    const value = advanced(attribute) ?? initial(attribute);
    if (attribute !== LAST_MOVE) return value;
    return select(less(lead, 1e-3), mul(spawned.velocity, STEP_SEC), div(sub(value, leap), lead));
  };
  const whole = withRibbon(behaviour, spawned, plain, true);
  return (attribute) => present(whole(attribute), attribute.name);
}
