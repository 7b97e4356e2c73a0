import {
  constant,
  type Expr,
  historyAt,
  parameter,
  read,
  stepInput,
  symbol,
  tweakableLiteral,
} from '../ir/expr';
import {
  add,
  and,
  clamp,
  defineFunction,
  div,
  dot,
  floor,
  length,
  less,
  max,
  min,
  mix,
  mul,
  normalize,
  perpendicular,
  rem,
  select,
  sub,
  toF32,
  toU32,
  vec2,
} from '../ir/ops';
import { areFinite, areWithinHorizon } from '../ir/soundness';
import { present } from '../lookup';
import type { Channel } from '../nodes/contribution';
import type { Behaviour } from './behaviour';
import { hiddenUnless, type Look, lowerLook, shownMoment } from './lower-look';
import { harmlessUnless, lowerMaterial, type Material } from './lower-material';
import { evaluatorAt, type Moment, STEP_SEC, ZERO_VEC2 } from './moment';
import type { SpriteValues } from './resolve-sprite';
import {
  GHOST_STEPS,
  type Ribbon,
  RIBBON_HEAD,
  RIBBON_MOVE,
  RIBBON_PACE,
  RIBBON_TAKEN,
  type RungField,
} from './ribbon-layout';

export type Rung = Record<RungField, Expr> & Material;

/** Which rung is meant, and where its particle's history starts. */
const INDEX = parameter('index', 'u32');
const FIRST_WORD = parameter('firstWord', 'u32');

const FARTHEST_PX = 1e6;
/** Rungs stop short of the middle of a bend, where they would meet, and rounding would make them cross. */
const BEND_SHARE = 0.85;
/** A ribbon's noise is this many of its widths long, whatever its real length, so it dissolves in streaks. */
const NOISE_LENGTHS = 2;

/** Where a particle was, `back` steps before its head: on the cubic through the four nearest points. */
const pathAt = defineFunction(
  'ribbonPath',
  { firstWord: 'u32', points: 'u32', taken: 'u32', gap: 'f32', pace: 'f32', back: 'f32' },
  ({ firstWord, points, taken, gap, pace, back }) => {
    const first = clamp(floor(div(sub(back, gap), pace)), 0, sub(toF32(points), 4));
    const knots = [0, 1, 2, 3].map((offset) => {
      const nth = add(first, offset);
      const word = add(firstWord, mul(rem(sub(add(taken, points), toU32(nth)), points), 2));
      const time = max(add(gap, mul(sub(nth, 1), pace)), 0);
      return { from: time, to: time, place: vec2(historyAt(word), historyAt(add(word, 1))) };
    });
    // Neville's scheme. A particle at rest gets exactly its own place, and so no direction from rounding.
    const joined = (curves: typeof knots): typeof knots =>
      curves.slice(1).map(({ to, place }, at) => {
        const { from, place: earlier } = present(curves[at], 'a knot');
        return { from, to, place: mix(earlier, place, div(sub(back, from), sub(to, from))) };
      });
    return present(joined(joined(joined(knots)))[0], 'a cubic').place;
  },
);

/** The stretch of its history that a ribbon shows, in steps. */
interface Extent {
  /** How far the shown head is behind the newest point. */
  readonly head: Expr;
  /** From there to the tail. */
  readonly shown: Expr;
  /** The share of the ribbon that lies beyond the place of death, and is not shown. */
  readonly spent: Expr;
}

function extentOf({ gap, points }: Ribbon, lengthSteps: Expr, ageSteps: Expr, lag: Expr): Extent {
  const behind = sub(lag, max(sub(read(GHOST_STEPS), 1), 0));
  const olderPoints = sub(toF32(min(read(RIBBON_TAKEN), points - 2)), 1);
  const held = add(add(read(gap), mul(olderPoints, read(RIBBON_PACE))), 1);
  const whole = select(less(read(gap), 1), 0, min(min(lengthSteps, ageSteps), sub(held, behind)));
  const sinceDeath = max(sub(0, behind), 0);
  return {
    head: max(behind, 0),
    shown: max(sub(whole, sinceDeath), 0),
    spent: min(div(sinceDeath, max(whole, 1e-6)), 1),
  };
}

/** What a camera needs of the particle `back` steps ago. No past depths are kept, so its speed stands in. */
function pastMoment(moment: Moment, position: Expr, back: Expr): Moment {
  const depth = sub(moment.depth, mul(moment.depthSpeed, mul(back, STEP_SEC)));
  return { ...moment, position, depth };
}

/** The middle line at the `nth` joint from the head, as it is seen. `pacePx` is the length of a segment there. */
function spineAt(
  { segments, points, gap, isLocal }: Ribbon,
  { head, shown }: Extent,
  nth: Expr,
  moment: Moment,
): Record<'center' | 'normal' | 'reach' | 'pacePx' | 'scale', Expr> {
  const clock = [read(RIBBON_TAKEN), max(read(gap), 1), max(read(RIBBON_PACE), 1)];
  const path = (back: Expr): Expr => pathAt(FIRST_WORD, constant('u32', points), ...clock, back);
  // Between steps a sprite moves in a straight line, a little off the curve. The ribbon bends to meet it.
  const stray = sub(sub(read(RIBBON_HEAD), mul(read(RIBBON_MOVE), head)), path(head));
  const origin = isLocal ? moment.emitter : ZERO_VEC2;
  const seen = (name: 'seenAt' | 'seenScale', index: Expr): Expr => {
    const share = mul(index, 1 / segments);
    const place = add(path(add(head, mul(shown, share))), mul(stray, sub(1, share)));
    // Without a camera the joints stay in the ribbon's space, where a resting one has exactly one place.
    const from = moment.camera ? origin : ZERO_VEC2;
    return evaluatorAt(pastMoment(moment, add(place, from), mul(shown, share)))(symbol(name));
  };
  const joint = (index: Expr): Expr => seen('seenAt', index);
  const middle = clamp(nth, 1, segments - 1);
  const [newer, here, older] = [joint(sub(middle, 1)), joint(middle), joint(add(middle, 1))];
  const [ahead, behind] = [sub(newer, here), sub(here, older)];
  const choose = (atHead: Expr, between: Expr, atTail: Expr): Expr =>
    select(less(nth, middle), atHead, select(less(middle, nth), atTail, between));

  const step = choose(ahead, mul(add(ahead, behind), 0.5), behind);
  const normal = perpendicular(normalize(step));
  const bend = sub(normalize(ahead), normalize(behind));
  const radius = div(min(length(ahead), length(behind)), max(length(bend), 1e-6));
  const inner = min(mul(radius, BEND_SHARE), FARTHEST_PX);
  const inward = dot(bend, normal);
  return {
    center: add(choose(newer, here, older), moment.camera ? ZERO_VEC2 : origin),
    scale: seen('seenScale', nth),
    normal,
    reach: vec2(select(less(inward, 0), inner, FARTHEST_PX), select(less(0, inward), inner, FARTHEST_PX)),
    pacePx: length(step),
  };
}

/** One rung of a particle's ribbon, `lag` steps before its stored state. */
export function lowerRung(behaviour: Behaviour, ribbon: Ribbon, sprite: SpriteValues, lag: Expr): Rung {
  const { segments } = ribbon;
  const given = (channel: Channel): Expr => present(behaviour.one(channel), channel);
  const moment = shownMoment(behaviour, lag);
  const lengthSteps = mul(evaluatorAt(moment)(given('ribbonSec')), stepInput('stepRate'));
  const ageSteps = mul(moment.ageSec, stepInput('stepRate'));
  const extent = extentOf(ribbon, lengthSteps, ageSteps, lag);

  const unclamped = sub(toF32(INDEX), 1);
  const nth = clamp(unclamped, 0, segments);
  const { center, normal, reach, pacePx, scale } = spineAt(ribbon, extent, nth, moment);
  const along = mix(extent.spent, 1, mul(nth, 1 / segments));
  const now = evaluatorAt({ ...moment, along });
  const own = lowerLook(behaviour, sprite, lag, along);
  const color = mul(now(given('ribbonColor')), mix(1, own.color, now(given('ribbonInherits'))));

  // Never much wider than it is long, so it grows from nothing, runs out to nothing, and can turn back.
  const halfWidth = clamp(mul(mul(now(given('ribbonWidth')), scale), 0.5), 0, mul(pacePx, segments));
  // By the particle's age at each point, so that the noise stays where it is on the path.
  const lengthsLived = div(ageSteps, max(lengthSteps, 1));
  const inNoise = sub(lengthsLived, mul(along, min(lengthsLived, 1)));
  const surface = {
    softness: now(given('ribbonSoftness')),
    u: add(mul(sub(1, along), now(given('ribbonRepeat'))), now(given('ribbonScroll'))),
    ...lowerMaterial(behaviour, now, vec2(mul(inNoise, NOISE_LENGTHS), 0), vec2(0, 1)),
  };
  const isFit = and(areWithinHorizon(center, halfWidth, normal), areFinite(color, ...Object.values(surface)));
  const shows = and(less(0, extent.shown), isFit);
  return {
    color: select(shows, color, 0),
    center,
    normal: select(shows, normal, 0),
    halfWidth: select(shows, halfWidth, 0),
    cap: ribbon.isTextured ? constant('f32', 0) : sub(nth, unclamped),
    frame: own.frame,
    ...harmlessUnless(isFit, { reach, ...surface }),
  };
}

/** A ghost shows only its ribbon, and so may a living particle. */
export function besideRibbon(look: Look, { showsSprite }: Ribbon): Look {
  const shows = and(tweakableLiteral('bool', Number(showsSprite)), less(read(GHOST_STEPS), 1));
  return hiddenUnless(shows, look);
}
