import type { Vec2 } from '../document/values';

export interface PackSettings {
  /** Cuts away the clear rim of each frame. */
  readonly trim: boolean;
  /** Clear pixels between frames, beyond their extrusion. */
  readonly padding: number;
  /** Repeats each frame's edge pixels outward this many times, outside its listed rectangle. */
  readonly extrude: number;
  /** Gives clear pixels the nearest visible colour, so that filtering does not darken edges. */
  readonly bleed: boolean;
  /** Stores equal frames once. */
  readonly merge: boolean;
  readonly rotate: boolean;
  readonly powerOfTwo: boolean;
  readonly maxSize: Vec2;
  /** One atlas is made for each. */
  readonly scales: readonly number[];
}

export const DEFAULT_PACK_SETTINGS: PackSettings = {
  trim: true,
  padding: 2,
  extrude: 1,
  bleed: true,
  merge: true,
  rotate: false,
  powerOfTwo: false,
  maxSize: [2048, 2048],
  scales: [1],
};
