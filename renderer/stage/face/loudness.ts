import { clamp } from '#shared/clamp';

/** Against full scale: a quiet room, and a raised voice. */
const SILENT_DB = -55;
const LOUD_DB = -10;
/** A beat shows at once, and dies away slowly enough to be seen. */
const ATTACK_MS = 30;
const RELEASE_MS = 250;

/** From 0 to 1, in decibels, as an ear judges it. */
export function levelOf(samples: Float32Array): number {
  const meanSquare = samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length;
  return clamp((10 * Math.log10(meanSquare) - SILENT_DB) / (LOUD_DB - SILENT_DB), 0, 1);
}

/** A meter's needle, `elapsedMs` after it stood at `before`. */
export function followed(before: number, level: number, elapsedMs: number): number {
  return level + (before - level) * Math.exp(-elapsedMs / (level > before ? ATTACK_MS : RELEASE_MS));
}
