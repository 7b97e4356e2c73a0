import { component, type Expr, read, stepInput, vector } from '../ir/expr';
import { add, components, less, max, min, mul, rem, select, sub, toF32, toU32 } from '../ir/ops';
import { normalizedAge } from '../nodes/inputs';
import type { Behaviour } from './behaviour';
import { BIRTH_ROTATION, VELOCITY } from './layout';
import { evaluatorAt, STEP_SEC, storedMoment, ZERO } from './moment';
import type { SpriteValues } from './resolve-emitter';
import type { SpriteField } from './sprite-layout';

/** Keeps an age of exactly three frames, less a rounding error, from showing the third again. */
const FRAME_ALLOWANCE = 1e-4;

function frameOf(sprite: SpriteValues, ageSec: Expr, ageNormalized: Expr): Expr {
  const count = stepInput('frameCount');
  const played = select(sprite.stretches, mul(ageNormalized, toF32(count)), mul(ageSec, sprite.fps));
  const frame = toU32(add(played, FRAME_ALLOWANCE));
  return select(sprite.loops, rem(frame, count), min(frame, sub(count, 1)));
}

/** How a particle is drawn. It is worked out for each picture and stores nothing. */
export function lowerLook(behaviour: Behaviour, sprite: SpriteValues): Record<SpriteField, Expr> {
  const lag = stepInput('lag');
  const behindSec = mul(lag, STEP_SEC);
  const stored = storedMoment(behaviour.attributes.includes(VELOCITY), lag);
  // A step moves a particle by its new velocity, so going back along that is exact.
  const position = sub(stored.position, mul(stored.velocity, behindSec));
  const ageSec = max(stored.ageSec, 0);
  const now = evaluatorAt({ ...stored, position, ageSec, behindSec });

  const tint = now(behaviour.color);
  const alpha = mul(component(tint, 3), now(behaviour.alpha));
  const birthRotation = behaviour.attributes.includes(BIRTH_ROTATION) ? read(BIRTH_ROTATION) : ZERO;
  return {
    color: vector('color', [...components(tint).slice(0, 3), select(less(stored.ageSec, 0), 0, alpha)]),
    center: position,
    size: mul(sprite.sizePx, now(behaviour.scale)),
    rotation: add(birthRotation, now(behaviour.rotation)),
    frame: toF32(frameOf(sprite, ageSec, now(normalizedAge()))),
  };
}
