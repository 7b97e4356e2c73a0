import type { Vec2 } from '../../document/values';
import type { Range } from './fields';

/** A piece of an ease: a quadratic Bézier over an equal share of the time. */
export type EaseSegment = readonly [start: number, control: number, end: number];
export type Ease = readonly EaseSegment[];

/** A value has one part for a number, and three for a colour. */
export type Key = readonly [at: number, value: readonly number[]];

/** A value over a particle's life: straight lines between keys that run from 0 to 1, or one key for a constant. */
export interface Ramp {
  readonly keys: readonly [Key, ...Key[]];
  readonly ease?: Ease;
  /** Each particle multiplies the value by a number of its own from this range. */
  readonly factor: Range;
}

export type Shape =
  | { readonly kind: 'rect'; readonly corner: Vec2; readonly size: Vec2 }
  | { readonly kind: 'torus'; readonly center: Vec2; readonly radii: Range; readonly aims: boolean }
  | { readonly kind: 'chains'; readonly chains: readonly (readonly Vec2[])[] };

/** Aims the particles of a wave one after another, or at random if the spacing is zero. */
export interface Fan {
  readonly startDeg: number;
  readonly spacingDeg: number;
  readonly distancePx: number;
}

export type Motion =
  | { readonly kind: 'speed'; readonly speed: Ramp }
  | { readonly kind: 'path'; readonly speed: Ramp; readonly formula: string }
  | {
      readonly kind: 'acceleration';
      readonly startSpeed: Range;
      readonly acceleration: Vec2;
      /** Zero for none. */
      readonly maxSpeed: number;
      readonly aligns: boolean;
    };

export interface Animation {
  readonly frames: readonly string[];
  /** Undefined if it spans the particle's life. */
  readonly fps: number | undefined;
  readonly loops: boolean;
}

export type Art =
  /** A file from before version 5 names no frames. */
  | { readonly kind: 'random' | 'ordered'; readonly frames?: readonly string[] }
  | { readonly kind: 'animated'; readonly animations: readonly Animation[] };

/** What an emitter's behaviours come to, whichever form its file has. */
export interface Behaviours {
  alpha?: Ramp;
  scale?: Ramp;
  color?: Ramp;
  motion?: Motion;
  shape?: Shape;
  fan?: Fan;
  /** A draw from each adds to the angle that a particle both faces and moves in. */
  headingsDeg?: readonly Range[];
  spin?: { readonly degPerSec: Range; readonly degPerSec2: number };
  /** The angle that it faces at birth, in place of its heading. */
  facingDeg?: number;
  blendMode?: string;
  art?: Art;
}

export interface Config extends Readonly<Behaviours> {
  readonly lifeSec: Range;
  /** Bends the age that all ramps are read at. */
  readonly ease: Ease | undefined;
  readonly intervalSec: number;
  readonly perWave: number;
  readonly chance: number;
  /** Infinite if it never stops. */
  readonly emitterLifeSec: number;
  readonly maxParticles: number;
  readonly addsAtBack: boolean;
  readonly position: Vec2;
}
