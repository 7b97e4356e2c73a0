import { LIMITS } from '../document/limits';
import type { Vec2 } from '../document/values';
import { InputError } from '../input-error';

export const TARGET_NAMES = ['frames', 'grid'] as const;
export type TargetName = (typeof TARGET_NAMES)[number];

export const DEFAULT_FPS = 30;
export const DEFAULT_FRAME_PX: Vec2 = [256, 256];
export const DEFAULT_LOOP_SEC = 2;
export const MIN_FPS = 0.1;
export const MAX_FPS = 1000;

/** What is left out follows from the effect. */
export interface ExportSettings {
  readonly targets: readonly TargetName[];
  readonly fps?: number;
  readonly frames?: number;
  readonly size?: Vec2;
  readonly loop?: boolean;
  readonly seed?: number;
}

export function checkPictureSize(size: Vec2): void {
  if (size.every((side) => Number.isInteger(side) && side >= 1 && side <= LIMITS.imageSidePx)) return;
  throw new InputError(
    `The size ${size.join('×')} is not possible: each side is from 1 to ${LIMITS.imageSidePx} pixels.`,
  );
}

export function checkSettings({
  fps = DEFAULT_FPS,
  frames = 1,
  size = DEFAULT_FRAME_PX,
}: ExportSettings): void {
  checkPictureSize(size);
  if (!(fps >= MIN_FPS && fps <= MAX_FPS)) {
    throw new InputError(`${fps} frames a second is not possible: use from ${MIN_FPS} to ${MAX_FPS}.`);
  }
  if (!(Number.isInteger(frames) && frames >= 1 && frames <= LIMITS.frames)) {
    throw new InputError(`${frames} frames is not possible: a clip has from 1 to ${LIMITS.frames}.`);
  }
}
