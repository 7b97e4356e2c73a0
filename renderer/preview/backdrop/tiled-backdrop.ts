import type { Rgba, Vec2 } from '#shared/document/values';
import type { RgbaImage } from '#shared/image';
import { DECODED_BYTES, encoded, type Light } from '#shared/light';

/** An opaque picture that repeats without end behind the effect. In device pixels, from the top left. */
export interface TiledBackdrop {
  readonly image: RgbaImage;
  readonly cornerPx: Vec2;
  readonly pxPerTexel: number;
}

/** Every blend mode is linear in what lies behind, so the effect on these two says what it is over any colour. */
export const BLACK: Rgba = [0, 0, 0, 1];
export const WHITE: Rgba = [1, 1, 1, 1];

interface Drawn {
  readonly width: number;
  readonly height: number;
  readonly light: Light;
  readonly pixels: Float32Array;
}

/** The rules of backdrop.wgsl, in software. It gives opaque sRGB bytes. */
export function layOver(
  { width, height, light, pixels: onBlack }: Drawn,
  { pixels: onWhite }: Drawn,
  { image, cornerPx, pxPerTexel }: TiledBackdrop,
): Uint8ClampedArray<ArrayBuffer> {
  const texelsAlong = (sidePx: number, startPx: number, texels: number): Int32Array =>
    Int32Array.from({ length: sidePx }, (_, px) => {
      const texel = Math.floor((px + 0.5 - startPx) / pxPerTexel);
      return ((texel % texels) + texels) % texels;
    });
  const columns = texelsAlong(width, cornerPx[0], image.width);
  const decodedBytes = DECODED_BYTES[light];
  const bytes = new Uint8ClampedArray(width * height * 4).fill(255);
  let at = 0;
  for (const row of texelsAlong(height, cornerPx[1], image.height)) {
    for (let x = 0; x < width; x++, at += 4) {
      const from = (row * image.width + (columns[x] ?? 0)) * 4;
      for (let part = 0; part < 3; part++) {
        const behind = (decodedBytes[image.data[from + part] ?? 0] ?? 0) / 255;
        const [dark, bright] = [onBlack[at + part] ?? 0, onWhite[at + part] ?? 0];
        bytes[at + part] = encoded(dark + (bright - dark) * behind, light) * 255;
      }
    }
  }
  return bytes;
}
