import { type Attribute, constant, Depends, type Expr, read, stepInput, type SymbolName } from '../ir/expr';
import { add, bitAnd, div, less, mul, select, shiftRight, sub, toF32 } from '../ir/ops';
import { substituter } from '../ir/traverse';
import { present } from '../lookup';
import type { Behaviour, Camera } from './behaviour';
import {
  BIRTH_NUMBER,
  BIRTH_STEP,
  DEATH_STEP,
  DEPTH,
  DEPTH_SPEED,
  FRACTION_UNITS,
  FRACTIONS,
  HOME,
  IMPACT_SPEED,
  LAST_MOVE,
  MASS,
  POSITION,
  SPAWN_COUNT,
  SPAWN_INDEX,
  VELOCITY,
} from './layout';
import { GHOST_STEPS, LIFE_END } from './ribbon-layout';

/** What each symbol and attribute in a node's IR stands for. */
export interface Bindings extends Readonly<Record<Exclude<SymbolName, keyof Camera>, Expr>> {
  readonly camera: Camera | undefined;
  readonly attribute: (attribute: Attribute) => Expr;
}

/** A particle at one instant. Only solids and ribbons know more. */
export type Moment = Omit<Bindings, 'pathStart' | 'kick' | 'along'>;

export const ZERO = constant('f32', 0);
export const ONE = constant('f32', 1);
export const ZERO_VEC2 = constant('vec2', 0);
export const STEP_SEC = div(1, stepInput('stepRate'));
export const STEP_END_SEC = mul(toF32(stepInput('step')), STEP_SEC);
export const EMITTER_MOVE = sub(stepInput('emitter'), stepInput('previousEmitter'));
export const EMITTER_VELOCITY = mul(EMITTER_MOVE, stepInput('stepRate'));
/** The share of its birth step that a stored particle lived. */
export const LEAD = mul(toF32(bitAnd(read(FRACTIONS), 0xffff)), 1 / FRACTION_UNITS);

export function evaluatorAt(bindings: Partial<Bindings>): (expr: Expr) => Expr {
  const { camera } = bindings;
  // A camera that asks what it sees is told what would be seen without it.
  const unseen = camera && evaluatorAt({ ...bindings, camera: undefined });
  const seen = (name: keyof Camera, plain: Expr): Expr => (camera && unseen?.(camera[name])) ?? plain;
  return substituter((expr) => {
    if (expr.op === 'attribute') return present(bindings.attribute, 'an attribute')(expr.attribute);
    if (expr.op !== 'symbol') return undefined;
    if (expr.name === 'along') return bindings.along ?? ZERO;
    if (expr.name === 'seenAt') return seen(expr.name, present(bindings.position, 'a position'));
    if (expr.name === 'seenScale') return seen(expr.name, ONE);
    return present(bindings[expr.name], `${expr.name} at this moment`);
  }, Depends.moment);
}

/** A particle as the pool holds it, with its clocks set `stepsEarly` before the end of the current step. */
export function storedMoment(behaviour: Behaviour, stepsEarly: Expr): Moment {
  const { moves, mass, solids, isLocal, ribbon, hasDepth, camera } = behaviour;
  const overshoot = mul(toF32(shiftRight(read(FRACTIONS), 16)), 1 / FRACTION_UNITS);
  const lifeEnd = ribbon
    ? select(less(0, read(GHOST_STEPS)), read(LIFE_END), read(DEATH_STEP))
    : read(DEATH_STEP);
  const ageStepsAt = (step: Expr): Expr => add(toF32(sub(step, read(BIRTH_STEP))), LEAD);
  const jump = isLocal ? stepInput('emitterJump') : ZERO_VEC2;
  return {
    position: add(read(POSITION), jump),
    velocity: moves ? read(VELOCITY) : ZERO_VEC2,
    depth: hasDepth ? read(DEPTH) : ZERO,
    depthSpeed: hasDepth ? read(DEPTH_SPEED) : ZERO,
    camera,
    mass: mass ? read(MASS) : ONE,
    impactSpeed: solids.length > 0 ? read(IMPACT_SPEED) : ZERO,
    ageSec: mul(sub(ageStepsAt(stepInput('step')), stepsEarly), STEP_SEC),
    lifeSec: mul(sub(ageStepsAt(lifeEnd), overshoot), STEP_SEC),
    number: read(BIRTH_NUMBER),
    spawnIndex: read(SPAWN_INDEX),
    spawnCount: read(SPAWN_COUNT),
    timeSec: sub(STEP_END_SEC, mul(stepsEarly, STEP_SEC)),
    stepSec: STEP_SEC,
    emitter: sub(stepInput('emitter'), mul(EMITTER_MOVE, stepsEarly)),
    emitterVelocity: EMITTER_VELOCITY,
    behindSec: ZERO,
    attribute: (attribute) => (attribute === HOME ? add(read(HOME), jump) : read(attribute)),
  };
}

/** How far a stored particle went in the last step. A step moves it by its new velocity, unless it was deflected. */
export function lastMoveOf({ isDeflected, isLocal }: Behaviour, { velocity }: Moment): Expr {
  return isDeflected ? read(LAST_MOVE) : add(mul(velocity, STEP_SEC), isLocal ? EMITTER_MOVE : ZERO_VEC2);
}
