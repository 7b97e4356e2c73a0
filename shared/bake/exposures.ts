import { RUNG_LAYOUT, RUNG_WORDS } from '../compiler/ribbon-layout';
import { SPRITE_LAYOUT, SPRITE_WORDS } from '../compiler/sprite-layout';
import type { Playback } from './timing';

const LEAST_EXPOSURES = 4;
const MOST_EXPOSURES = 128;
/** With this many to its own length, a moving sprite leaves an even streak. */
const EXPOSURES_PER_LENGTH = 6;
/** More would add nothing, however small the sprite. */
const EXPOSURES_PER_PX = 2;

/** The time that a frame shows, in the effect's steps. */
export const frameStep = ({ firstStep, stepsPerFrame }: Playback, frame: number): number =>
  firstStep + frame * stepsPerFrame;

/** The middles of `count` equal parts of the time for which a frame's shutter is open. */
export function exposureSteps(
  playback: Playback,
  frame: number,
  motionBlur: number,
  count: number,
): number[] {
  const openSteps = motionBlur * playback.stepsPerFrame;
  return Array.from(
    { length: count },
    (_, index) => frameStep(playback, frame) + ((index + 0.5) / count - 0.5) * openSteps,
  );
}

/** The fastest motion in a frame's time, for each step. */
export class Pace {
  private px = 0;
  private lengths = 0;

  /** Takes in the same sprites at the start and at the end of one step. */
  includeSprites(before: Float32Array, after: Float32Array): void {
    const { color, center, size, rotation } = SPRITE_WORDS;
    for (let at = 0; at < after.length; at += SPRITE_LAYOUT.strideWords) {
      const now = (word: number): number => after[at + word] ?? 0;
      const change = (word: number): number => now(word) - (before[at + word] ?? 0);
      const [width, height] = [Math.abs(now(size)), Math.abs(now(size + 1))];
      if (!(now(color + 3) > 0 && width * height > 0)) continue;
      const turnRad = Math.min(Math.abs(change(rotation)), Math.PI);
      const edgePx = (turnRad * Math.hypot(width, height) + Math.hypot(change(size), change(size + 1))) / 2;
      this.include(Math.hypot(change(center), change(center + 1)) + edgePx, Math.min(width, height));
    }
  }

  includeRibbons(before: Float32Array, after: Float32Array): void {
    const { center, halfWidth } = RUNG_WORDS;
    for (let at = 0; at < after.length; at += RUNG_LAYOUT.strideWords) {
      const change = (word: number): number => (after[at + word] ?? 0) - (before[at + word] ?? 0);
      const widthPx = 2 * Math.min(after[at + halfWidth] ?? 0, before[at + halfWidth] ?? 0);
      if (widthPx > 0) this.include(Math.hypot(change(center), change(center + 1)), widthPx);
    }
  }

  /** How many pictures blur it smoothly.  */
  exposures(openSteps: number, scale: number): number {
    const wanted =
      openSteps * Math.min(this.px * scale * EXPOSURES_PER_PX, this.lengths * EXPOSURES_PER_LENGTH);
    return Math.min(Math.max(Math.round(wanted), LEAST_EXPOSURES), MOST_EXPOSURES);
  }

  private include(movePx: number, lengthPx: number): void {
    if (!Number.isFinite(movePx)) return;
    this.px = Math.max(this.px, movePx);
    this.lengths = Math.max(this.lengths, movePx / lengthPx || 0);
  }
}
