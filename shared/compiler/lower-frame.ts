import { type Expr, stepInput, symbol, tableAt, vector } from '../ir/expr';
import {
  add,
  bitAnd,
  div,
  floor,
  less,
  max,
  min,
  mul,
  or,
  rem,
  select,
  shiftRight,
  sub,
  toF32,
  toU32,
  vec2,
  xor,
  and,
} from '../ir/ops';
import { hash } from '../ir/random';
import { normalizedAge } from '../nodes/inputs';
import { CELL, CLIP } from './frame-table';
import { ZERO } from './moment';
import type { SpriteValues } from './resolve-sprite';

/** Keeps an age of exactly three frames, less a rounding error, from showing the third again. */
const FRAME_ALLOWANCE = 1e-4;

export interface FrameLook {
  /** Indexes the cells. */
  readonly frame: Expr;
  /** Of that cell. */
  readonly span: Expr;
  readonly pivot: Expr;
  readonly crossfade: Expr | undefined;
}

/** A run of cells, and how far a particle has come along it. */
type Playhead = Record<'first' | 'count' | 'played', Expr>;
type ClipField = (name: keyof typeof CLIP) => Expr;

/** From 0 to `count` - 1 by sixteen random bits, in integers so that all back ends agree. */
const pickBelow = (count: Expr, bits: Expr): Expr => shiftRight(mul(bitAnd(bits, 0xffff), count), 16);

function playedByAge(sprite: SpriteValues, clip: ClipField, bits: Expr): Playhead {
  const count = clip('ticks');
  const start = sprite.startsAtRandom ? toF32(pickBelow(toU32(count), bits)) : ZERO;
  const ownRate = clip('ownTicksPerSec');
  const rate = select(
    and(sprite.keepsOwnTimes, less(0, ownRate)),
    ownRate,
    mul(sprite.fps, clip('ticksPerFrame')),
  );
  const played = select(
    sprite.stretches,
    mul(normalizedAge(), sub(count, start)),
    mul(symbol('ageSec'), rate),
  );
  return { first: clip('firstTick'), count, played: add(add(start, played), FRAME_ALLOWANCE) };
}

function playedByGraph(sprite: SpriteValues, clip: ClipField, index: Expr): Playhead {
  const count = clip('frames');
  const place = add(index, FRAME_ALLOWANCE);
  const wrapped = sub(place, mul(floor(div(place, count)), count));
  return { first: clip('firstFrame'), count, played: max(select(sprite.loops, wrapped, place), 0) };
}

/**
 * Which frame a particle shows, in terms of symbols. `index` is the graph's choice, if it makes one. The code is the same
 * for any texture and any choice of frames, which are data.
 */
export function lowerFrame(sprite: SpriteValues, index: Expr | undefined): FrameLook {
  const bits = hash(xor(hash(symbol('number')), sprite.salt));
  const nth = pickBelow(stepInput('clipCount'), shiftRight(bits, 16));
  // With one clip for all, its fields are read on the host, once a picture.
  const clipWord = add(stepInput('clipStart'), sprite.picksAtRandom ? mul(nth, CLIP.words) : 0);
  const clip: ClipField = (name) => tableAt(add(clipWord, CLIP[name]));
  const { first, count, played } = index
    ? playedByGraph(sprite, clip, index)
    : playedByAge(sprite, clip, bits);

  const [tick, ticks] = [toU32(played), toU32(count)];
  const cell = add(toU32(first), select(sprite.loops, rem(tick, ticks), min(tick, sub(ticks, 1))));
  const cellWord = add(stepInput('cellStart'), mul(cell, CELL.words));
  const word = (offset: number): Expr => tableAt(add(cellWord, offset));
  const pair = (offset: number): Expr => vec2(word(offset), word(offset + 1));

  const [frame, next] = [toF32(cell), word(CELL.next)];
  const share = add(word(CELL.share), mul(word(CELL.sharePerTick), sub(played, floor(played))));
  // Only a loop goes on from its last frame.
  const fade = select(or(sprite.loops, less(frame, next)), share, 0);
  return {
    frame,
    span: pair(CELL.span),
    pivot: pair(CELL.pivot),
    crossfade: sprite.blendsFrames ? vector('vec4', [next, fade, ZERO, ZERO]) : undefined,
  };
}
