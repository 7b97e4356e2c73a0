import { findField, HOME, LAST_MOVE, POSITION, VELOCITY } from '../../compiler/layout';
import type { SystemProgram } from '../../compiler/program';
import { describeRecord } from '../../compiler/sprite-layout';
import type { Vec2 } from '../../document/values';
import type { Attribute } from '../../ir/expr';
import type { Light } from '../../light';
import type { Inputs, Layer } from '../backend';
import type { Phase } from './phase';

/** What a morph keeps of each particle of the old effect. */
export const [TRACE_LAYOUT, TRACE_WORDS] = describeRecord({
  /** The snapshot: how it was at the switch. */
  firstColor: 'color',
  firstSize: 'vec2',
  firstPlace: 'vec2',
  /** From where and how the new effect draws it at the switch, to where and how it was drawn. */
  shift: 'vec2',
  turn: 'f32',
  /** 1 if it looks exactly as it did before a change of count. It is then drawn as it is, with nothing to ease. */
  isSettled: 'f32',
  /** How it last was while a living particle had it. From then on it coasts, as if from `origin` at the switch. */
  color: 'color',
  size: 'vec2',
  rotation: 'f32',
  origin: 'vec2',
  velocity: 'vec2',
});

/** Twins that start with one velocity would never part. A joiner's differs from its donor's by up to this. */
export const NUDGE_PX_PER_SEC = 24;
/** Within one effect, only enough for a flow or a flock to part them, or its threads would blur. */
export const KIN_NUDGE_PX_PER_SEC = 1;
/**
 * Within one effect, a joiner's index differs from its donor's by a multiple of this. Groups that are made by
 * `mod(spawnIndex, n)` thus grow from their own members, for each n that divides it.
 */
export const KIN_PERIOD = 360;
/** Two sprites whose numbers differ by less are the same. */
export const SAME_WITHIN = 1e-3;
/** A solid, or a path of its own, may put a particle elsewhere in its first step. A longer leap is eased. */
export const LONGEST_LEAP_PX = 2;
/** Steps of 2³² that spread the nudges evenly over a disc. */
export const NUDGE_STEPS = [0xc13fa9a9, 0x91e10da5] as const;
/** No count that fits a pool is a multiple of all three. */
export const SPREADING_PRIMES = [251, 257, 263] as const;

/** Stands for a word that a system does not store. */
export const NO_WORD = 0xffff;

/** Where a particle's `motion` holds what a morph reads and writes. */
export type MotionWords = Record<
  `${'position' | 'velocity' | 'move' | 'home' | 'gap'}Word` | 'stride' | 'colorVectors',
  number
>;

export function motionWordsOf({ layout }: SystemProgram): MotionWords {
  const wordOf = (attribute: Attribute): number => findField(layout, attribute)?.word ?? NO_WORD;
  return {
    stride: layout.motion.strideWords,
    positionWord: wordOf(POSITION),
    velocityWord: wordOf(VELOCITY),
    moveWord: wordOf(LAST_MOVE),
    homeWord: wordOf(HOME),
    // A bit for each four words that are a colour. The widest fields come first.
    colorVectors: layout.motion.fields.reduce(
      (bits, { type, word }) => (type === 'color' ? bits | (1 << (word / 4)) : bits),
      0,
    ),
    // At 0 a ribbon starts anew.
    gapWord: layout.motion.fields.find(({ name }) => name === 'ribbonGap')?.word ?? NO_WORD,
  };
}

/** A live system at one instant of a morph. */
export interface Instant extends Phase {
  readonly inputs: Inputs;
  /** What its emitter adds to the velocities that it stores, in local space. */
  readonly drift: Vec2;
}

/**
 * Why a system is born again within its own effect. Its particles keep all that changes during a life. `resized`
 * has only another count. `remade` has other births, which give them their colours and homes.
 */
export type Rebirth = 'resized' | 'remade';

export interface Grafting {
  /** Old and new draw alike, so a particle is one sprite and not two. */
  readonly merges: boolean;
  /** The leavers are the last born, and not spread among all. */
  readonly keepsOrder: boolean;
  readonly rebirth: Rebirth | undefined;
  /** After their first step, while they cannot yet be seen, joiners are put at rest on their homes. */
  readonly housesJoiners: boolean;
}

/** The sprites that a system showed at a switch. Each follows the particle that took it over, or else coasts. */
export interface Afterimage {
  /** To be asked before its heir's, which finishes it. */
  layer(inputs: Inputs, phase: Phase, light: Light): Layer;
  destroy(): void;
}

/** A pool that runs its ordinary program while a morph steers it and blends its sprites. */
export interface Heir {
  /**
   * Gives each particle the place and the velocity of one of the afterimage's, and links as many as there are
   * of those. The rest are joiners.
   */
  graft(from: Afterimage, grafting: Grafting, now: Instant): void;
  /** Has the afterimage follow the linked, any of which may die in the step, and pulls all toward home. */
  beforeStep(now: Instant): void;
  afterStep(now: Instant, isFirst: boolean): void;
  layer(now: Instant): Layer;
  /** What it shows now, for another morph to start from. Its own afterimage coasts from here on. */
  capture(now: Instant): Afterimage;
  /** The pool lives on. */
  destroy(): void;
}

/** A back end's part in a morph. */
export interface Morpher {
  heirOf(layer: Layer): Heir;
  /** Only the ribbons of that layer, this opaque. */
  ribbonsOf(layer: Layer, opacity: number): Layer;
}

/** Is `original` in all but these members, so that a back end takes it for one of its own. */
export const standIn = <T extends object>(original: T, members: Partial<T>): T =>
  Object.assign(Object.create(original) as T, members);
