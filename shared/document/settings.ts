import type { Light } from '../light';
import type { BlendMode, Emitter, EmitterMode, OnTop, PlayMode, Sprite } from './schema';
import { EMITTER_RANGES, GLOW_RANGES, type ValueRange } from './setting-ranges';
import type { ValueType } from './values';

/** Describes a value that an artist sets: a node's input, or a number of an emitter or a sprite. */
export interface ValueSpec extends ValueRange {
  /** The types that it takes; the first is the type of its default. */
  readonly types: readonly [ValueType, ...ValueType[]];
  readonly help: string;
  readonly unit?: string;
  /** Only whole numbers make sense. */
  readonly whole?: boolean;
  /** What leaving it out means, where that is not its default. */
  readonly whenAbsent?: string;
}

export const DEFAULT_STEP_RATE = 60;
export const DEFAULT_LIGHT: Light = 'srgb';
export const DEFAULT_CAPACITY = 4096;
export const DEFAULT_BLEND: BlendMode = 'normal';
export const DEFAULT_ON_TOP: OnTop = 'newest';
export const DEFAULT_EMITTER_MODE: EmitterMode = 'flow';
export const DEFAULT_PLAY_MODE: PlayMode = 'loop';

export const EMITTER_SETTINGS = {
  rate: { ...EMITTER_RANGES.rate, types: ['f32'], unit: '1/s', help: 'Particles born each second.' },
  rateOverDistance: {
    ...EMITTER_RANGES.rateOverDistance,
    types: ['f32'],
    unit: '1/px',
    help: 'More particles for each pixel that the emitter moves, for trails without gaps.',
  },
  count: { ...EMITTER_RANGES.count, types: ['f32'], whole: true, help: 'Particles born at once.' },
  interval: {
    ...EMITTER_RANGES.interval,
    types: ['f32'],
    unit: 's',
    help: 'Time from one burst to the next.',
  },
  position: {
    ...EMITTER_RANGES.position,
    types: ['vec2'],
    unit: 'px',
    help: 'Where the emitter sits in the effect.',
  },
  delay: { ...EMITTER_RANGES.delay, types: ['f32'], unit: 's', help: 'Time before the first birth.' },
  duration: {
    ...EMITTER_RANGES.duration,
    types: ['f32'],
    unit: 's',
    help: 'How long it emits after the delay. Left out, it never stops.',
    whenAbsent: 'endless',
  },
  prewarm: {
    ...EMITTER_RANGES.prewarm,
    types: ['f32'],
    unit: 's',
    help: 'It starts as if it had played this long already, and so do its children.',
  },
  pause: { ...EMITTER_RANGES.pause, types: ['f32'], unit: 's', help: 'Time between one play and the next.' },
  plays: {
    ...EMITTER_RANGES.plays,
    types: ['f32'],
    whole: true,
    help: 'How many times it plays. Left out, it repeats for ever.',
    whenAbsent: 'endless',
  },
  pathScale: {
    ...EMITTER_RANGES.pathScale,
    types: ['f32', 'vec2'],
    help: "Multiplies the path's size. Below zero it mirrors it.",
  },
  pathSpeed: { ...EMITTER_RANGES.pathSpeed, types: ['f32'], unit: '1/s', help: 'Laps of the path a second.' },
  pathOffset: {
    ...EMITTER_RANGES.pathOffset,
    types: ['f32'],
    help: 'How far along the path it starts, from 0 to 1.',
  },
} as const satisfies Record<string, ValueSpec>;

export type EmitterSetting = keyof typeof EMITTER_SETTINGS;

const SETTINGS_OF_MODE: Record<EmitterMode, readonly EmitterSetting[]> = {
  flow: ['rate', 'rateOverDistance', 'position', 'delay', 'duration', 'prewarm'],
  burst: ['count', 'interval', 'position', 'delay', 'duration', 'prewarm'],
  once: ['count', 'position', 'delay', 'prewarm'],
};

/** The settings that this emitter reads, by what they are about. The others stay in the file, unused. */
export function settingsOf(
  emitter: Emitter = {},
): Record<'births' | 'repeat' | 'path', readonly EmitterSetting[]> {
  const { mode = DEFAULT_EMITTER_MODE, parent, repeat = 'never', path = 'none' } = emitter;
  if (parent !== undefined) return { births: ['position', 'delay', 'duration'], repeat: [], path: [] };
  return {
    births: SETTINGS_OF_MODE[mode],
    repeat: repeat === 'never' ? [] : ['pause', 'plays'],
    path: path === 'none' ? [] : ['pathScale', 'pathSpeed', 'pathOffset'],
  };
}

/** The emitter's choices that may be left out. */
export const EMITTER_DEFAULTS = {
  repeat: 'never',
  space: 'world',
  path: 'none',
  pathPlay: 'loop',
  pathClosed: false,
  pathPoints: [
    [-150, 40],
    [-50, -60],
    [50, 60],
    [150, -40],
  ],
} as const satisfies Emitter;

/** The sprite's choices that may be left out. */
export const SPRITE_DEFAULTS = {
  pick: 'all',
  randomStart: false,
  blendFrames: false,
  filter: 'linear',
} as const satisfies Sprite;

export const SPRITE_SETTINGS = {
  size: {
    types: ['f32', 'vec2'],
    default: 8,
    min: 0,
    unit: 'px',
    help: "Width and height at scale 1. Left out, a texture keeps its frame's own size.",
    whenAbsent: 'size of a frame',
  },
  fps: {
    types: ['f32'],
    default: 12,
    min: 0,
    unit: '1/s',
    help: 'Frames shown each second. Left out, an animation with times of its own keeps them.',
  },
} as const satisfies Record<string, ValueSpec>;

export type SpriteSetting = keyof typeof SPRITE_SETTINGS;

export const GLOW_SETTINGS = {
  strength: {
    ...GLOW_RANGES.strength,
    types: ['f32'],
    help: 'How much of the bright light spreads around it. At 0 there is no glow.',
  },
  radius: { ...GLOW_RANGES.radius, types: ['f32'], unit: 'px', help: 'How far the glow reaches.' },
  threshold: {
    ...GLOW_RANGES.threshold,
    types: ['f32'],
    help: 'Only light above this glows. At 1 that takes an additive system.',
  },
} as const satisfies Record<string, ValueSpec>;

export type GlowSetting = keyof typeof GLOW_SETTINGS;
