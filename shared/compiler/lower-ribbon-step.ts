import { type Attribute, constant, type Expr, stepInput } from '../ir/expr';
import { add, and, ceil, div, dot, less, max, mul, not, or, select, sub, toU32 } from '../ir/ops';
import { present } from '../lookup';
import { type Behaviour, isSound } from './behaviour';
import { DEATH_STEP, IMPACT_SPEED, LAST_MOVE, POSITION, VELOCITY } from './layout';
import type { Writes } from './lower-update';
import { EMITTER_MOVE, evaluatorAt, type Moment, ZERO_VEC2 } from './moment';
import { GHOST_STEPS, LIFE_END, RIBBON_HEAD, RIBBON_MOVE, RIBBON_PACE, RIBBON_TAKEN } from './ribbon-layout';

/** Keeps a length of exactly so many steps, plus a rounding error, from needing one more. */
const STEP_ALLOWANCE = 1e-3;

/** The longest that a ribbon gets, so that one that grows over life keeps one pace. */
function longestSteps({ one }: Behaviour, start: Moment): Expr {
  const lengthSec = present(one('ribbonSec'), "a ribbon's length");
  const lengths = [0, 0.5, 1].map((share) =>
    evaluatorAt({ ...start, ageSec: mul(start.lifeSec, share) })(lengthSec),
  );
  const longestSec = lengths.reduce((most, each) => max(most, each), evaluatorAt(start)(lengthSec));
  return sub(mul(longestSec, stepInput('stepRate')), STEP_ALLOWANCE);
}

/** Adds to a step the keeping of a ribbon's clock, and lets a particle that dies stay on as a ghost. */
export function withRibbon(behaviour: Behaviour, start: Moment, plain: Writes, isNewborn: boolean): Writes {
  const { ribbon } = behaviour;
  if (!ribbon) return plain;
  const old = start.attribute;
  const next = (attribute: Attribute): Expr => present(plain(attribute), attribute.name);
  const lengthSteps = longestSteps(behaviour, start);
  const pace = max(ceil(div(lengthSteps, ribbon.segments)), 1);

  const jump = stepInput('emitterJump');
  const wasThrown = behaviour.isLocal && !ribbon.isLocal ? less(0, dot(jump, jump)) : constant('bool', 0);
  const starts = or(less(old(ribbon.gap), 1), wasThrown);
  const takesPoint = not(less(old(ribbon.gap), pace));

  const step = stepInput('step');
  const dies = not(less(step, next(DEATH_STEP)));
  const lingers = and(dies, isSound(behaviour, next(POSITION), plain(VELOCITY)));
  const living = new Map([
    [RIBBON_HEAD, sub(next(POSITION), ribbon.isLocal ? stepInput('emitter') : ZERO_VEC2)],
    [RIBBON_MOVE, sub(next(LAST_MOVE), ribbon.isLocal ? EMITTER_MOVE : ZERO_VEC2)],
    [RIBBON_PACE, pace],
    [RIBBON_TAKEN, select(starts, 0, select(takesPoint, add(old(RIBBON_TAKEN), 1), old(RIBBON_TAKEN)))],
    [ribbon.gap, select(starts, pace, select(takesPoint, 1, add(old(ribbon.gap), 1)))],
    [GHOST_STEPS, select(dies, 1, 0)],
    [LIFE_END, old(DEATH_STEP)],
    // One step more, because a picture may be up to a step behind.
    [DEATH_STEP, select(lingers, add(step, toU32(add(ceil(lengthSteps), 1))), next(DEATH_STEP))],
  ]);
  const asGhost = new Map([
    [GHOST_STEPS, add(old(GHOST_STEPS), 1)],
    [IMPACT_SPEED, constant('f32', 0)],
  ]);
  const isGhost = less(0, old(GHOST_STEPS));
  return (attribute) => {
    const value = living.get(attribute) ?? plain(attribute);
    return !value || isNewborn ? value : select(isGhost, asGhost.get(attribute) ?? old(attribute), value);
  };
}
