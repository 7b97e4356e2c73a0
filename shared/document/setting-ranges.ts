import { PLAY_LIMITS } from './play-limits';
import type { Literal } from './values';

/** All that playing needs to know of a setting. Its types and its help are in `settings.ts`. */
export interface ValueRange {
  readonly default: Literal;
  /** Where scrubbing stops. */
  readonly min?: number;
  readonly max?: number;
}

export const EMITTER_RANGES = {
  rate: { default: 100, min: 0, max: PLAY_LIMITS.births },
  rateOverDistance: { default: 0, min: 0, max: 1000 },
  count: { default: 50, min: 0, max: PLAY_LIMITS.births },
  interval: { default: 1, min: 0.001 },
  position: { default: [0, 0] },
  delay: { default: 0, min: 0 },
  duration: { default: 1, min: 0 },
  prewarm: { default: 0, min: 0, max: PLAY_LIMITS.prewarmSec },
  pause: { default: 1, min: 0 },
  plays: { default: 2, min: 1 },
  pathScale: { default: 1 },
  pathSpeed: { default: 0.5, min: 0 },
  pathOffset: { default: 0, min: 0, max: 1 },
} as const satisfies Record<string, ValueRange>;

export const GLOW_RANGES = {
  strength: { default: 0, min: 0, max: 20 },
  radius: { default: 32, min: 0, max: 1000 },
  threshold: { default: 0.5, min: 0 },
} as const satisfies Record<string, ValueRange>;
