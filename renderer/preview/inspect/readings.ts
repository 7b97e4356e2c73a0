import type { Vec2 } from '#shared/document/values';
import type { EmitterPlace } from '#shared/engine/system-access';
import type { Knobs } from '#shared/ramps/knob-keys';

/** What the window wants measured with each frame. What is not wanted costs nothing. */
export interface Wanted {
  readonly velocity: boolean;
  readonly bounds: boolean;
  readonly overdraw: boolean;
  readonly envelope: boolean;
  readonly times: boolean;
  /** The system whose particles are listed, and the number of the one to follow. */
  readonly table: string | undefined;
  readonly followed: number | undefined;
  /** Figures that are read as text then come only a few times a second. */
  readonly isPlaying: boolean;
}

/** In the world's pixels. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** How many quads cover the middle of each cell of a grid over the view. */
export interface Overdraw {
  readonly box: Box;
  readonly columns: number;
  readonly rows: number;
  readonly layers: Float32Array;
  /** Over the cells that are covered at all. */
  readonly mean: number;
  readonly peak: number;
}

/** All that has shown so far. */
export interface Envelope {
  /** Line segments, as x0, y0, x1, y1. */
  readonly outline: Float32Array;
  /** The most opaque that each cell of a square grid over `box` has been, from 0 to 255. */
  readonly opacity: Uint8ClampedArray;
  readonly box: Box;
}

export interface Column {
  readonly title: string;
  readonly unit: string | undefined;
  readonly isWhole: boolean;
  readonly values: Float64Array;
}

/** The first column holds each particle's number. */
export interface ParticleTable {
  readonly system: string;
  readonly columns: readonly Column[];
  readonly count: number;
  readonly isSample: boolean;
}

/** Undefined until it has been measured. */
export interface SystemTime {
  readonly stepMs: number | undefined;
  readonly drawMs: number | undefined;
}

export interface Times {
  /** `none`: the GPU has no timer. */
  readonly clock: 'gpu' | 'cpu' | 'none';
  readonly systems: Readonly<Record<string, SystemTime>>;
}

/** They describe the picture that they come with. */
export interface Readings {
  readonly seed: number;
  /** With the values that they have now. */
  readonly knobs: Knobs;
  readonly emitters: Readonly<Record<string, EmitterPlace>>;
  /** x, y, vx, vy of some particles. */
  readonly velocities?: Float32Array;
  readonly bounds?: Box;
  readonly overdraw?: Overdraw;
  /** The bounds and the overdraw come from a part of the particles. */
  readonly isEstimate?: boolean;
  readonly envelope?: Envelope;
  readonly followedAt?: Vec2;
  readonly table?: ParticleTable;
  readonly times?: Times;
}

export const NO_READINGS: Readings = { seed: 1, knobs: {}, emitters: {} };
