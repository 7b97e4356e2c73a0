/** Those of `LIMITS` that a game's runtime keeps to as well. */
export const PLAY_LIMITS = {
  /** Births a second, and births in one burst. */
  births: 1_000_000_000,
  prewarmSec: 60,
  imageSidePx: 8_192,
  /** Keys in a curve or on a knob, and stops in a gradient. */
  keys: 64,
  /** Of an emitter that repeats when all are dead. */
  scoreSec: 600,
} as const;

/** A seed is a whole number of 32 bits, from 0. */
export const MOST_SEED = 2 ** 32 - 1;
