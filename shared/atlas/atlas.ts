import type { Vec2 } from '../document/values';
import type { RgbaImage } from '../image';
import type { Animation } from './frame-set';

/** How a frame was turned, by a quarter, to be stored. */
export type Turn = 'none' | 'clockwise' | 'counterclockwise';

/** Where a frame lies in an atlas. All is in stored pixels, from the top left. */
export interface Region {
  readonly name: string;
  readonly page: number;
  /** The top left corner on the page. */
  readonly at: Vec2;
  /** Trimmed and upright: a turned frame covers height × width on its page. */
  readonly size: Vec2;
  readonly turn: Turn;
  /** Where the trimmed part lies in the whole frame, and how large that is. */
  readonly offset: Vec2;
  readonly sourceSize: Vec2;
  /** From 0 to 1 across the whole frame, y down. */
  readonly pivot?: Vec2;
}

/** An atlas in no format in particular. Animations index its regions. */
export interface Atlas {
  readonly pages: readonly RgbaImage[];
  readonly regions: readonly Region[];
  readonly animations: readonly Animation[];
  /** Stored pixels to a pixel of the originals. */
  readonly scale: number;
}
