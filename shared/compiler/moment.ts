import { type Attribute, constant, type Expr, read, stepInput, type SymbolName } from '../ir/expr';
import { add, bitAnd, div, mul, shiftRight, sub, toF32 } from '../ir/ops';
import { substituter } from '../ir/traverse';
import { present } from '../lookup';
import {
  BIRTH_NUMBER,
  BIRTH_STEP,
  DEATH_STEP,
  FRACTION_UNITS,
  FRACTIONS,
  POSITION,
  SPAWN_COUNT,
  SPAWN_INDEX,
  VELOCITY,
} from './layout';

/** A particle at one instant: what each symbol and attribute in a node's IR stands for. */
export interface Moment extends Readonly<Record<SymbolName, Expr>> {
  readonly attribute: (attribute: Attribute) => Expr;
}

export const ZERO = constant('f32', 0);
export const AT_REST = constant('vec2', 0);
export const STEP_SEC = div(1, stepInput('stepRate'));
export const STEP_END_SEC = mul(toF32(stepInput('step')), STEP_SEC);

export function evaluatorAt(moment: Partial<Moment>): (expr: Expr) => Expr {
  return substituter((expr) => {
    if (expr.op === 'symbol') return present(moment[expr.name], `${expr.name} at this moment`);
    return expr.op === 'attribute' ? present(moment.attribute, 'an attribute')(expr.attribute) : undefined;
  });
}

/** A particle as the pool holds it, with its clocks set `stepsEarly` before the end of the current step. */
export function storedMoment(moves: boolean, stepsEarly: Expr): Moment {
  const fractions = read(FRACTIONS);
  const lead = mul(toF32(bitAnd(fractions, 0xffff)), 1 / FRACTION_UNITS);
  const overshoot = mul(toF32(shiftRight(fractions, 16)), 1 / FRACTION_UNITS);
  const ageStepsAt = (step: Expr): Expr => add(toF32(sub(step, read(BIRTH_STEP))), lead);
  const [emitter, previousEmitter] = [stepInput('emitter'), stepInput('previousEmitter')];
  return {
    position: read(POSITION),
    velocity: moves ? read(VELOCITY) : AT_REST,
    ageSec: mul(sub(ageStepsAt(stepInput('step')), stepsEarly), STEP_SEC),
    lifeSec: mul(sub(ageStepsAt(read(DEATH_STEP)), overshoot), STEP_SEC),
    number: read(BIRTH_NUMBER),
    spawnIndex: read(SPAWN_INDEX),
    spawnCount: read(SPAWN_COUNT),
    timeSec: sub(STEP_END_SEC, mul(stepsEarly, STEP_SEC)),
    emitter: add(emitter, mul(sub(previousEmitter, emitter), stepsEarly)),
    behindSec: ZERO,
    attribute: read,
  };
}
