import { PLAY_LIMITS } from './play-limits';
import type { Literal } from './values';

/** A setting's types and its help are in `settings.ts`. */
export interface ValueRange {
  readonly default: Literal;
  /** Where scrubbing stops. */
  readonly min?: number;
  readonly max?: number;
}

const RATE = 100;
const COUNT = 50;
const INTERVAL_SEC = 1;
const PAUSE_SEC = 1;

/** A program holds only the settings that its emitter reads. These stand in for the others, and 0 for the rest. */
export const UNREAD_SETTINGS: Readonly<Record<string, number>> = {
  rate: RATE,
  count: COUNT,
  interval: INTERVAL_SEC,
  pause: PAUSE_SEC,
};

export const EMITTER_RANGES = {
  rate: { default: RATE, min: 0, max: PLAY_LIMITS.births },
  rateOverDistance: { default: 0, min: 0, max: 1000 },
  count: { default: COUNT, min: 0, max: PLAY_LIMITS.births },
  interval: { default: INTERVAL_SEC, min: 0.001 },
  position: { default: [0, 0] },
  delay: { default: 0, min: 0 },
  duration: { default: 1, min: 0 },
  prewarm: { default: 0, min: 0, max: PLAY_LIMITS.prewarmSec },
  pause: { default: PAUSE_SEC, min: 0 },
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
