import type { RgbaImage } from '../../image';
import { DECODED_BYTES, type Light } from '../../light';
import { premultipliedHalves } from './half-floats';

/** A decoded and premultiplied image. `texelAt` in surface.wgsl says how a grey one is laid out. */
export type Texels = [format: GPUTextureFormat, data: ArrayBufferView<ArrayBuffer>, isGrey: boolean];

/** In the smallest format that keeps the colour of a faint texel, because that one filters fastest. */
export function texelsOf({ data }: RgbaImage, light: Light): Texels {
  const alphas = new Uint8Array(data.length / 4);
  const greys = new Uint8Array(data.length);
  let isWhite = true;
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3];
    if (!alpha) continue;
    const stored = data[at] ?? 0;
    if (stored !== data[at + 1] || stored !== data[at + 2])
      return ['rgba16float', premultipliedHalves(data, light), false];
    isWhite &&= stored === 255;
    const grey = ((DECODED_BYTES[light][stored] ?? 0) * alpha) / 255;
    greys[at] = alphas[at / 4] = alpha;
    // A byte drops the fraction, which goes in the next.
    greys[at + 1] = grey;
    greys[at + 2] = Math.round((grey % 1) * 255);
  }
  return isWhite ? ['r8unorm', alphas, true] : ['rgba8unorm', greys, true];
}
