import { RUNG_WORDS } from '../../compiler/ribbon-layout';
import { SPRITE_WORDS } from '../../compiler/sprite-layout';
import { madeBy } from '../../lookup';
import type { Layer } from '../backend';
import { CpuPool } from '../cpu/cpu-pool';
import { CpuAfterimage, showing } from './cpu-afterimage';
import { ALPHA, areaAt, at, copy, easeFrom, opacityAt, TRACE_STRIDE } from './cpu-records';
import {
  type Afterimage,
  type Grafting,
  type Heir,
  type Instant,
  KIN_NUDGE_PX_PER_SEC,
  KIN_PERIOD,
  LONGEST_LEAP_PX,
  type Morpher,
  type MotionWords,
  motionWordsOf,
  NO_WORD,
  NUDGE_PX_PER_SEC,
  NUDGE_STEPS,
  SAME_WITHIN,
  SPREADING_PRIMES,
  standIn,
  TRACE_WORDS,
} from './morpher';
import { isMortal } from './pairing';

// shaders/morph.wgsl does the same on the GPU, under the same names.

const { color: COLOR, center: CENTER, size: SIZE, rotation: ROTATION } = SPRITE_WORDS;
const { firstColor, firstSize, firstPlace, shift, turn, isSettled, color, size, rotation, origin, velocity } =
  TRACE_WORDS;
const TURN_RAD = 2 * Math.PI;

class CpuHeir implements Heir {
  private readonly words: MotionWords;
  private readonly spriteStride: number;
  private from: CpuAfterimage;
  private merges = false;
  /** The joiners before this index are to be put on their homes. */
  private housedEnd = 0;
  /** The index of a trace for each of the oldest living particles. Joiners and newborns come after them. */
  private links = new Uint32Array();

  constructor(private readonly pool: CpuPool) {
    this.words = motionWordsOf(pool.system);
    this.spriteStride = pool.system.sprite.strideWords;
    this.from = new CpuAfterimage(pool, new Float32Array());
  }

  graft(from: CpuAfterimage, { merges, keepsOrder, rebirth, housesJoiners }: Grafting, now: Instant): void {
    const { pool } = this;
    const { stride, positionWord, velocityWord, moveWord, gapWord } = this.words;
    const { count, traces } = from;
    pool.compact();
    const spreads = !keepsOrder && pool.used < count;
    const leap = (spreads && SPREADING_PRIMES.find((prime) => count % prime !== 0)) || 1;
    const period = rebirth && count >= KIN_PERIOD ? count - (count % KIN_PERIOD) : count;
    const nudgePxPerSec = rebirth ? KIN_NUDGE_PX_PER_SEC : NUDGE_PX_PER_SEC;
    this.from = from;
    this.merges = merges;
    this.housedEnd = housesJoiners ? pool.used : 0;
    this.links = new Uint32Array(Math.min(pool.used, count));
    const [motion, deathSteps] = [pool.buffers.motion.floats, pool.buffers.fate.integers];
    for (let index = 0; index < pool.used; index++) {
      deathSteps[index] = Math.max(deathSteps[index] ?? 0, now.inputs.step + 1);
      if (count === 0) continue;
      const partner = index < count ? (index * leap) % count : index % period;
      if (index < count) this.links[index] = partner;
      const [start, trace] = [index * stride, partner * TRACE_STRIDE];
      if (rebirth) this.inherit(index, partner, rebirth === 'resized' && index < count);
      if (gapWord !== NO_WORD) motion[start + gapWord] = 0;
      if (rebirth && index < count) continue;
      const nudge = index < count ? undefined : nudgeOf(index, nudgePxPerSec);
      copy(traces, trace + firstPlace, motion, start + positionWord, 2);
      for (const axis of [0, 1] as const) {
        const speed = at(traces, trace + velocity + axis) + (nudge?.[axis] ?? 0);
        if (velocityWord !== NO_WORD) motion[start + velocityWord + axis] = speed - now.drift[axis];
        if (moveWord !== NO_WORD) motion[start + moveWord + axis] = speed * now.stepSec;
      }
    }
    this.align(pool.look(now.inputs), rebirth === 'resized');
  }

  beforeStep(now: Instant): void {
    this.pool.compact();
    if (isMortal(this.pool.system)) this.follow(now, this.blend(now));
    this.steer(now);
  }

  afterStep(now: Instant, isFirst: boolean): void {
    const { links, pool } = this;
    const deathSteps = pool.buffers.fate.integers;
    if (isFirst) for (let index = links.length; index < this.housedEnd; index++) this.house(index);
    let kept = 0;
    // The pool was compacted before the step, and its children still need this step's dead.
    for (let index = 0; index < links.length; index++) {
      const link = links[index] ?? 0;
      if (isFirst && !this.isSettled(index)) this.mend(index, link * TRACE_STRIDE, now.stepSec);
      if ((deathSteps[index] ?? 0) > pool.lastStep) links[kept++] = link;
    }
    this.links = links.subarray(0, kept);
  }

  layer(now: Instant): Layer {
    return { inputs: now.inputs, pool: showing(this.pool, this.blend(now)) };
  }

  capture(now: Instant): Afterimage {
    this.pool.compact();
    const sprites = this.blend(now);
    this.follow(now, sprites);
    // What is one sprite goes on whole in the next afterimage.
    if (this.merges) for (const link of this.links) this.from.traces[link * TRACE_STRIDE + color + ALPHA] = 0;

    const afterimage = new CpuAfterimage(this.pool, sprites.slice());
    const { traces, count } = afterimage;
    const atSwitch = { ...now, sinceSec: 0 };
    const { stride, positionWord } = this.words;
    for (let index = 0; index < count; index++) {
      const [sprite, trace] = [index * this.spriteStride, index * TRACE_STRIDE];
      this.keep(index, sprites, traces, trace, atSwitch);
      traces[trace + color + ALPHA] = opacityAt(sprites, sprite + COLOR + ALPHA);
      copy(traces, trace + color, traces, trace + firstColor, 4);
      copy(sprites, sprite + SIZE, traces, trace + firstSize, 2);
      copy(this.pool.buffers.motion.floats, index * stride + positionWord, traces, trace + firstPlace, 2);
    }
    return afterimage;
  }

  destroy(): void {}

  private isSettled(index: number): boolean {
    const link = this.links[index];
    return link !== undefined && at(this.from.traces, link * TRACE_STRIDE + isSettled) > 0;
  }

  /** Takes all that has changed in the partner's life. Unless `isWhole`, it keeps its own home and colours. */
  private inherit(index: number, partner: number, isWhole: boolean): void {
    const { stride, homeWord, colorVectors } = this.words;
    const [former, motion] = [this.from.pool.buffers.motion.integers, this.pool.buffers.motion.integers];
    for (let word = 0; word < stride; word++) {
      const isOwn = word === homeWord || word === homeWord + 1 || (colorVectors >>> (word >> 2)) & 1;
      if (isWhole || !isOwn) motion[index * stride + word] = former[partner * stride + word] ?? 0;
    }
  }

  private align(sprites: Float32Array, maySettle: boolean): void {
    const { traces } = this.from;
    this.links.forEach((link, index) => {
      const [sprite, trace] = [index * this.spriteStride, link * TRACE_STRIDE];
      for (let axis = 0; axis < 2; axis++)
        traces[trace + shift + axis] =
          at(traces, trace + origin + axis) - at(sprites, sprite + CENTER + axis);
      const apart = at(traces, trace + rotation) - at(sprites, sprite + ROTATION);
      traces[trace + turn] = apart - TURN_RAD * Math.round(apart / TURN_RAD);
      if (!maySettle || !looksAsItDid(sprites, sprite, traces, trace)) return;
      traces[trace + isSettled] = 1;
      traces[trace + color + ALPHA] = 0;
    });
  }

  /** The living particles' sprites, and the part of the afterimage that follows them. */
  private blend({ inputs, share }: Instant): Float32Array {
    const { links, merges, spriteStride } = this;
    const { traces, sprites: fading, stride } = this.from;
    const sprites = this.pool.look(inputs);
    const left = 1 - share;
    for (let index = 0, out = 0; out < sprites.length; index++, out += spriteStride) {
      if (this.isSettled(index)) continue;
      const newAlpha = opacityAt(sprites, out + COLOR + ALPHA) * share;
      sprites[out + COLOR + ALPHA] = newAlpha;
      if (index >= links.length) continue;
      const link = links[index] ?? 0;
      const trace = link * TRACE_STRIDE;
      const oldAlpha = at(traces, trace + firstColor + ALPHA) * left;
      const light = oldAlpha * areaAt(traces, trace + firstSize) + newAlpha * areaAt(sprites, out + SIZE);
      easeFrom(traces, trace + firstColor, sprites, out + COLOR, ALPHA, share);
      easeFrom(traces, trace + firstSize, sprites, out + SIZE, 2, share);
      for (let axis = 0; axis < 2; axis++)
        sprites[out + CENTER + axis] =
          at(sprites, out + CENTER + axis) + at(traces, trace + shift + axis) * left;
      sprites[out + ROTATION] = at(sprites, out + ROTATION) + at(traces, trace + turn) * left;

      // Half way from large and faint to small and bright would outshine both.
      const excess = (oldAlpha + newAlpha) * areaAt(sprites, out + SIZE);
      const dimming = excess > light ? light / excess : 1;
      traces[trace + color + ALPHA] = at(traces, trace + firstColor + ALPHA) * dimming;
      sprites[out + COLOR + ALPHA] = (merges ? newAlpha + oldAlpha : newAlpha) * dimming;
      if (!merges) copy(sprites, out, fading, link * stride, ROTATION + 1);
      fading[link * stride + COLOR + ALPHA] = merges ? 0 : oldAlpha * dimming;
    }
    return sprites;
  }

  private follow(now: Instant, sprites: Float32Array): void {
    const { links, from } = this;
    for (let index = 0; index < links.length; index++)
      this.keep(index, sprites, from.traces, (links[index] ?? 0) * TRACE_STRIDE, now);
  }

  /** Notes in a trace how a particle moves and is drawn, but for its alpha. */
  private keep(
    index: number,
    sprites: Float32Array,
    traces: Float32Array,
    trace: number,
    now: Instant,
  ): void {
    const { stride, velocityWord, moveWord } = this.words;
    const motion = this.pool.buffers.motion.floats;
    const start = index * stride;
    const sprite = index * this.spriteStride;
    copy(sprites, sprite + COLOR, traces, trace + color, ALPHA);
    copy(sprites, sprite + SIZE, traces, trace + size, 2);
    traces[trace + rotation] = at(sprites, sprite + ROTATION);
    for (let axis = 0; axis < 2; axis++) {
      const word = trace + velocity + axis;
      if (velocityWord !== NO_WORD)
        traces[word] = at(motion, start + velocityWord + axis) + (now.drift[axis] ?? 0);
      else if (moveWord !== NO_WORD) traces[word] = at(motion, start + moveWord + axis) / now.stepSec;
      traces[trace + origin + axis] = at(sprites, sprite + CENTER + axis) - at(traces, word) * now.sinceSec;
    }
  }

  private steer({ springRate, stepSec, share }: Instant): void {
    const { stride, positionWord, velocityWord, moveWord, homeWord } = this.words;
    const { used, buffers } = this.pool;
    const motion = buffers.motion.floats;
    if (velocityWord === NO_WORD && moveWord === NO_WORD) {
      // A system that stores no velocity lets its particles come to rest.
      this.links.forEach((link, index) => {
        for (let axis = 0; axis < 2; axis++) {
          const word = index * stride + positionWord + axis;
          const speed = at(this.from.traces, link * TRACE_STRIDE + velocity + axis);
          motion[word] = at(motion, word) + speed * (1 - share) * stepSec;
        }
      });
    }
    if (velocityWord === NO_WORD || homeWord === NO_WORD || springRate === 0) return;
    // Critically damped, and implicit, so that it is stable however short the morph.
    const [pull, brake] = [springRate ** 2 * stepSec, (1 + springRate * stepSec) ** 2];
    for (let start = 0; start < used * stride; start += stride) {
      for (let word = start; word < start + 2; word++) {
        const away = at(motion, word + homeWord) - at(motion, word + positionWord);
        motion[word + velocityWord] = (at(motion, word + velocityWord) + away * pull) / brake;
      }
    }
  }

  private house(index: number): void {
    const { stride, positionWord, velocityWord, moveWord, homeWord, gapWord } = this.words;
    if (homeWord === NO_WORD) return;
    const [motion, start] = [this.pool.buffers.motion.floats, index * stride];
    copy(motion, start + homeWord, motion, start + positionWord, 2);
    if (velocityWord !== NO_WORD) motion.fill(0, start + velocityWord, start + velocityWord + 2);
    if (moveWord !== NO_WORD) motion.fill(0, start + moveWord, start + moveWord + 2);
    if (gapWord !== NO_WORD) motion[start + gapWord] = 0;
  }

  /** Where the first step put a particle elsewhere, its sprite goes on from where it was. */
  private mend(index: number, trace: number, stepSec: number): void {
    const { stride, positionWord, moveWord, gapWord } = this.words;
    if (moveWord === NO_WORD) return;
    const [motion, { traces }, start] = [this.pool.buffers.motion.floats, this.from, index * stride];
    const moveAlong = (axis: number): number => at(traces, trace + velocity + axis) * stepSec;
    const leapAlong = (axis: number): number =>
      at(motion, start + positionWord + axis) - at(traces, trace + firstPlace + axis) - moveAlong(axis);
    if (Math.hypot(leapAlong(0), leapAlong(1)) <= LONGEST_LEAP_PX) return;
    for (let axis = 0; axis < 2; axis++) {
      traces[trace + shift + axis] = at(traces, trace + shift + axis) - leapAlong(axis);
      motion[start + moveWord + axis] = moveAlong(axis);
    }
    if (gapWord !== NO_WORD) motion[start + gapWord] = 0;
  }
}

function looksAsItDid(sprites: Float32Array, sprite: number, traces: Float32Array, trace: number): boolean {
  let apart = Math.abs(opacityAt(sprites, sprite + COLOR + ALPHA) - at(traces, trace + firstColor + ALPHA));
  for (let part = 0; part < ALPHA; part++)
    apart += Math.abs(at(sprites, sprite + COLOR + part) - at(traces, trace + firstColor + part));
  for (let axis = 0; axis < 2; axis++) {
    apart += Math.abs(at(sprites, sprite + SIZE + axis) - at(traces, trace + firstSize + axis));
    apart += Math.abs(at(traces, trace + shift + axis));
  }
  return apart + Math.abs(at(traces, trace + turn)) < SAME_WITHIN;
}

function nudgeOf(index: number, mostPxPerSec: number): [x: number, y: number] {
  const [around = 0, outward = 0] = NUDGE_STEPS.map((step) => (Math.imul(index, step) >>> 0) / 2 ** 32);
  const speed = mostPxPerSec * Math.sqrt(outward);
  return [speed * Math.cos(TURN_RAD * around), speed * Math.sin(TURN_RAD * around)];
}

export const cpuMorpher: Morpher = {
  heirOf: ({ pool }) => new CpuHeir(madeBy(CpuPool, pool)),

  ribbonsOf(layer, opacity) {
    const pool = madeBy(CpuPool, layer.pool);
    const ribbons: CpuPool['ribbons'] = (inputs) => {
      const batch = pool.ribbons(inputs);
      if (!batch) return undefined;
      const { words, layout } = batch;
      for (let word = RUNG_WORDS.color + ALPHA; word < words.length; word += layout.strideWords)
        words[word] = opacityAt(words, word) * opacity;
      return batch;
    };
    return { ...layer, pool: standIn(pool, { look: () => new Float32Array(), ribbons }) };
  },
};
