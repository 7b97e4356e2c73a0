import type { RgbaImage } from '../../image';
import { DECODED_BYTES, type Light } from '../../light';
import type { SpriteBatch } from './painter';

/** Floats take four times the memory of an image, so one picture gets 512 MiB of them. */
const MOST_DECODED_PIXELS = 2 ** 25;

const decodedImages = new WeakMap<RgbaImage, Float32Array>();

/** One word of an image, decoded with `colors` and premultiplied. */
export function texelWord(data: Uint8Array, colors: ArrayLike<number>, at: number): number {
  const color = at % 4 === 3 ? 255 : (colors[data[at] ?? 0] ?? 0);
  return (color * (data[at | 3] ?? 0)) / (255 * 255);
}

/** Every word, with a spare row and texel at the end: filtering reads them, at a weight of zero. */
export function texelsOf(image: RgbaImage, light: Light): Float32Array {
  let texels = decodedImages.get(image);
  if (texels) return texels;
  const { data, width } = image;
  const colors = DECODED_BYTES[light];
  texels = new Float32Array(data.length + (width + 1) * 4);
  for (let at = 0; at < data.length; at++) texels[at] = texelWord(data, colors, at);
  decodedImages.set(image, texels);
  return texels;
}

/** Decodes the images of a picture for which there is room. The rest are read a texel at a time, to the same result. */
export function decodeAhead(batches: readonly SpriteBatch[]): void {
  let room = MOST_DECODED_PIXELS;
  for (const [image, light] of new Map(batches.map(({ image, style }) => [image, style.imageLight]))) {
    if (image.width * image.height > room) continue;
    room -= image.width * image.height;
    texelsOf(image, light);
  }
}

export const texelsAtHand = (image: RgbaImage): Float32Array | undefined => decodedImages.get(image);
