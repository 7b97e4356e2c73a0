import { LIMITS } from './document/limits';

/** Red, green, blue and straight alpha, a byte each, with rows from the top. An `ImageData` is one. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

/** As Sparkloom holds them. */
export interface RgbaImage extends Pixels {
  readonly data: Uint8Array;
}

/** Where the host gets an image: from a `Texture.file`, or by drawing text. */
export type ImageSource = { readonly file: string } | { readonly text: string };

/** The font size at which the host draws text. */
export const TEXT_EM_PX = 96;
export const TEXT_LINE_PX = 1.2 * TEXT_EM_PX;
/** Keeps the image from being opaque, as a dash alone would be, and so being read by its brightness. */
export const TEXT_MARGIN_PX = 2;

/** The longer side of an SVG file, which has no resolution of its own. */
export const SVG_SIDE_PX = 512;

export const isDrawableText = (text: string): boolean =>
  text.trim() !== '' && text.length <= LIMITS.textCharacters && text.split('\n').length <= LIMITS.textLines;

/** What an image is listed under. No file's name holds a NUL, so text is never taken for one. */
export const imageKey = (source: ImageSource): string =>
  'file' in source ? source.file : `\0${source.text}`;

export const IMAGE_EXTENSIONS: readonly string[] = ['.png', '.jpg', '.jpeg', '.webp', '.svg'];

export const isImageName = (name: string): boolean =>
  IMAGE_EXTENSIONS.some((extension) => name.toLowerCase().endsWith(extension));
