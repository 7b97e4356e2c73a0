import type { Vec2 } from '../document/values';
import type { RgbaImage } from '../image';

export interface Frame {
  /** Any text: it comes from a file, and may hold slashes or quotes. */
  readonly name: string;
  /** Upright and untrimmed, with straight alpha. */
  readonly image: RgbaImage;
  /** From 0 to 1 across the untrimmed frame, y down. Left out, it is the middle. */
  readonly pivot?: Vec2;
}

export interface Animation {
  readonly name: string;
  /** Indexes of frames in the order shown, with any reversal or ping-pong written out. */
  readonly frames: readonly number[];
  /** For each of those, where the source gives a time. */
  readonly durationsSec?: readonly number[];
}

/** What an image, a sliced sheet, a folder of pictures and any atlas all come down to. It is plain data. */
export interface FrameSet {
  /** No two share a name. */
  readonly frames: readonly Frame[];
  readonly animations: readonly Animation[];
  /** What was wrong with the source and was worked around, in words. */
  readonly warnings: readonly string[];
  /** Some frames are placeholders, which may be previewed and must not be shipped. The warnings say which. */
  readonly isIncomplete?: boolean;
}

/** A picture on its own, as a set of one frame. */
export function frameSetOf(image: RgbaImage, name = '0'): FrameSet {
  return { frames: [{ name, image }], animations: [], warnings: [] };
}
