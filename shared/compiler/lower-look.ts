import { component, type Expr, read, stepInput, symbol, vector } from '../ir/expr';
import {
  abs,
  add,
  and,
  angleOf,
  components,
  direction,
  div,
  length,
  less,
  max,
  mul,
  select,
  sub,
  turnBy,
  vec2,
  x,
  y,
} from '../ir/ops';
import { areFinite, areWithinHorizon } from '../ir/soundness';
import type { Behaviour } from './behaviour';
import { BIRTH_ROTATION } from './layout';
import { lowerFrame } from './lower-frame';
import { harmlessUnless, lowerMaterial, type Material } from './lower-material';
import { evaluatorAt, lastMoveOf, type Moment, ONE, STEP_SEC, storedMoment, ZERO, ZERO_VEC2 } from './moment';
import type { SpriteValues } from './resolve-sprite';
import type { SpriteField } from './sprite-layout';

/** Slower than this, a heading is only the noise of rounding. */
const STILL_PX_PER_SEC = 1 / 16;
const WHITE = vector('color', [ONE, ONE, ONE, ONE]);

export type Look = Record<SpriteField, Expr> & Material;

/** A particle as a picture shows it, `lag` steps before its stored state. */
export function shownMoment(behaviour: Behaviour, lag: Expr): Moment {
  const stored = storedMoment(behaviour, lag);
  const position = sub(stored.position, mul(lastMoveOf(behaviour, stored), lag));
  const behindSec = mul(lag, STEP_SEC);
  const depth = sub(stored.depth, mul(stored.depthSpeed, behindSec));
  return { ...stored, position, depth, ageSec: max(stored.ageSec, 0), behindSec };
}

/** The velocity that a picture shows. */
function headingOf(behaviour: Behaviour, lag: Expr): Expr {
  const perSec = (move: Expr): Expr => mul(move, stepInput('stepRate'));
  const seenAt = (steps: Expr): Expr => evaluatorAt(shownMoment(behaviour, steps))(symbol('seenAt'));
  if (behaviour.camera) return perSec(sub(seenAt(lag), seenAt(add(lag, 1))));
  const stored = storedMoment(behaviour, lag);
  // On a path of its own, a particle's velocity says nothing of where it is heading.
  return behaviour.one('position') ? perSec(lastMoveOf(behaviour, stored)) : stored.velocity;
}

/** How a particle is drawn. It is worked out for each picture and stores nothing. */
export function lowerLook(behaviour: Behaviour, sprite: SpriteValues, lag: Expr, along = ZERO): Look {
  const { one, camera } = behaviour;
  const stored = storedMoment(behaviour, lag);
  const now = evaluatorAt({ ...shownMoment(behaviour, lag), along });
  const position = now(symbol('seenAt'));

  const tint = now(one('color') ?? WHITE);
  const alpha = mul(mul(component(tint, 3), now(one('alpha') ?? ONE)), now(camera?.seenAlpha ?? ONE));
  let size = mul(mul(sprite.sizePx, now(one('scale') ?? ONE)), now(symbol('seenScale')));
  let rotation = add(one('birthRotation') ? read(BIRTH_ROTATION) : ZERO, now(one('rotation') ?? ZERO));

  const stretchSec = one('stretchSec');
  if (stretchSec) {
    const heading = headingOf(behaviour, lag);
    rotation = add(rotation, select(less(STILL_PX_PER_SEC, length(heading)), angleOf(heading), 0));
    size = add(size, vec2(mul(length(heading), now(stretchSec)), 0));
  }
  // Of the picture before scaling, so that its holes are round and stretch along with it.
  const aspect = div(x(sprite.sizePx), max(abs(y(sprite.sizePx)), 1e-6));
  const cell = lowerFrame(sprite, one('frame'));
  // A drawer lays the frame's own pivot on the centre, so the graph's counts from there.
  const pivot = one('pivot');
  const shift = pivot && mul(now(mul(sub(pivot, cell.pivot), cell.span)), size);
  return {
    color: vector('color', [...components(tint).slice(0, 3), select(less(stored.ageSec, 0), 0, alpha)]),
    center: shift ? sub(position, turnBy(shift, direction(rotation))) : position,
    size,
    rotation,
    frame: now(cell.frame),
    ...(cell.crossfade && { crossfade: now(cell.crossfade) }),
    ...lowerMaterial(behaviour, now, ZERO_VEC2, vec2(aspect, 1)),
  };
}

export function hiddenUnless(shows: Expr, look: Look): Look {
  const alpha = select(shows, component(look.color, 3), 0);
  return { ...look, color: vector('color', [...components(look.color).slice(0, 3), alpha]) };
}

/** Hides a sprite that is past the horizon, or whose material is not finite. Drawers pass over other such numbers. */
export function drawable({ one, camera }: Behaviour, look: Look): Look {
  const { color, center, size, rotation, frame, ...material } = look;
  // The living are within the horizon, so only what moves a sprite off its particle can take it further.
  const isNear = areWithinHorizon(size, ...((camera ?? one('pivot')) ? [center] : []));
  const values = Object.values(material);
  if (values.length === 0) return hiddenUnless(isNear, look);
  const isFit = areFinite(...values);
  return hiddenUnless(and(isNear, isFit), {
    color,
    center,
    size,
    rotation,
    frame,
    ...harmlessUnless(isFit, material),
  });
}
