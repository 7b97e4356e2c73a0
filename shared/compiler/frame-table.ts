// A system's frames are data at the end of its lookup table: its cells, and then its clips.

/** Where a cell holds what. A cell is a frame during one tick of a clip, and a sprite's `frame` indexes them. */
export const CELL = {
  /** The frame's first level on the sheet, in texels. */
  left: 0,
  top: 1,
  width: 2,
  height: 3,
  /** Two words: its share of the sprite's size, which is that of the largest frame. */
  span: 4,
  /** Two words, from 0 to 1. */
  pivot: 6,
  topLevel: 8,
  /** The first cell of the next frame, or of the clip. */
  next: 9,
  /** How much of the frame's time is over when the tick starts, and how much the tick adds. */
  share: 10,
  sharePerTick: 11,
  words: 12,
} as const;

export const CLIP_WORDS = 6;

/** Ticks are equal, so a frame that lasts longer has several, and finding one takes no search. */
export const CLIP = {
  firstTick: 0,
  ticks: 1,
  ticksPerFrame: 2,
  /** Zero unless the source gives times. */
  ownTicksPerSec: 3,
  /** A run of cells with one for each frame, however long it lasts. */
  firstFrame: 4,
  frames: 5,
  words: CLIP_WORDS,
} as const;
