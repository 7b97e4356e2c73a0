import type { SystemCode } from '../engine/cpu/system-code';
import type { RgbaImage } from '../image';
import type { World } from './world';

/** How the page's script turns the text in `worlds.js` back into what it stands for. */
export interface Decoders {
  floats(base64: string): Float32Array;
  image(pngBase64: string): RgbaImage;
}

export interface PageData {
  readonly worlds: readonly World[];
  /** By what stands in `SystemProgram.js` in place of its text. */
  readonly code: Readonly<Record<string, SystemCode>>;
  /** The hash that counts while the address has none. */
  readonly link: string;
}

/** What `worlds.js` leaves for `stage.js`. Both are classic scripts, since a page on disk cannot import a module. */
export interface PageGlobals {
  sparkloomStage(decoders: Decoders): PageData;
}
