import { component, type Expr, read, stepInput, vector } from '../ir/expr';
import {
  abs,
  add,
  angleOf,
  components,
  direction,
  div,
  length,
  less,
  max,
  min,
  mul,
  rem,
  select,
  sub,
  toF32,
  toU32,
  turnBy,
  vec2,
  x,
  y,
} from '../ir/ops';
import { normalizedAge } from '../nodes/inputs';
import type { Behaviour } from './behaviour';
import { BIRTH_ROTATION } from './layout';
import { lowerMaterial, type Material } from './lower-material';
import { evaluatorAt, lastMoveOf, type Moment, ONE, STEP_SEC, storedMoment, ZERO, ZERO_VEC2 } from './moment';
import type { SpriteValues } from './resolve-emitter';
import type { SpriteField } from './sprite-layout';

/** Keeps an age of exactly three frames, less a rounding error, from showing the third again. */
const FRAME_ALLOWANCE = 1e-4;
/** Slower than this, a heading is only the noise of rounding. */
const STILL_PX_PER_SEC = 1 / 16;
const WHITE = vector('color', [ONE, ONE, ONE, ONE]);

export type Look = Record<SpriteField, Expr> & Material;

function frameOf(sprite: SpriteValues, ageSec: Expr, ageNormalized: Expr): Expr {
  const count = stepInput('frameCount');
  const played = select(sprite.stretches, mul(ageNormalized, toF32(count)), mul(ageSec, sprite.fps));
  const frame = toU32(add(played, FRAME_ALLOWANCE));
  return select(sprite.loops, rem(frame, count), min(frame, sub(count, 1)));
}

/** A particle as a picture shows it, `lag` steps before its stored state. */
export function shownMoment(behaviour: Behaviour, lag: Expr): Moment {
  const stored = storedMoment(behaviour, lag);
  const position = sub(stored.position, mul(lastMoveOf(behaviour, stored), lag));
  return { ...stored, position, ageSec: max(stored.ageSec, 0), behindSec: mul(lag, STEP_SEC) };
}

/** How a particle is drawn. It is worked out for each picture and stores nothing. */
export function lowerLook(behaviour: Behaviour, sprite: SpriteValues, lag: Expr, along = ZERO): Look {
  const { one } = behaviour;
  const stored = storedMoment(behaviour, lag);
  const lastMove = lastMoveOf(behaviour, stored);
  const shown = shownMoment(behaviour, lag);
  const { position, ageSec } = shown;
  const now = evaluatorAt({ ...shown, along });

  const tint = now(one('color') ?? WHITE);
  const alpha = mul(component(tint, 3), now(one('alpha') ?? ONE));
  let size = mul(sprite.sizePx, now(one('scale') ?? ONE));
  let rotation = add(one('birthRotation') ? read(BIRTH_ROTATION) : ZERO, now(one('rotation') ?? ZERO));

  const stretchSec = one('stretchSec');
  if (stretchSec) {
    // On a path of its own, a particle's velocity says nothing of where it is heading.
    const heading = one('position') ? mul(lastMove, stepInput('stepRate')) : stored.velocity;
    rotation = add(rotation, select(less(STILL_PX_PER_SEC, length(heading)), angleOf(heading), 0));
    size = add(size, vec2(mul(length(heading), now(stretchSec)), 0));
  }
  // Of the picture before scaling, so that its holes are round and stretch along with it.
  const aspect = div(x(sprite.sizePx), max(abs(y(sprite.sizePx)), 1e-6));
  const pivot = one('pivot');
  return {
    color: vector('color', [...components(tint).slice(0, 3), select(less(stored.ageSec, 0), 0, alpha)]),
    center: pivot ? sub(position, turnBy(mul(sub(now(pivot), 0.5), size), direction(rotation))) : position,
    size,
    rotation,
    frame: toF32(frameOf(sprite, ageSec, now(normalizedAge()))),
    ...lowerMaterial(behaviour, now, ZERO_VEC2, vec2(aspect, 1)),
  };
}
