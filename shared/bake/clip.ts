import type { Vec2 } from '../document/values';
import { WINDOWS_DEVICE } from '../file-names';

/** One baked animation, as `manifest.json` lists it. */
export interface Clip {
  readonly name: string;
  readonly frames: number;
  readonly fps: number;
  readonly loop: boolean;
  readonly size: Vec2;
  /** Where the effect's origin lies in a frame, from 0 to 1, y down. */
  readonly pivot: Vec2;
  /** Pixels of a frame to a pixel of the effect. */
  readonly scale: number;
  /** The cells of the target `grid`, if it was written. */
  readonly grid?: { readonly columns: number; readonly rows: number };
}

/** In code points, which leaves room for four bytes each within a file system's 255. */
const LONGEST_NAME = 60;
/** A clip's folder of frames lies beside this file. */
const README = /^readme(?=\.md$)/i;

/** A name that is one valid file name on every platform. */
export function clipName(wanted: string): string {
  const safe = Array.from(wanted.normalize().replace(/[^\p{L}\p{M}\p{N} ._()+-]+/gu, '_'))
    .slice(0, LONGEST_NAME)
    .join('')
    .replace(/^[ .]+|[ .]+$/g, '');
  return safe.replace(WINDOWS_DEVICE, '$&_').replace(README, '$&_') || 'effect';
}
