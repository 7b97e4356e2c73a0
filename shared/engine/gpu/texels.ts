import type { SheetKind } from '../../compiler/program';
import type { RgbaImage } from '../../image';
import { DECODED_BYTES, type Light } from '../../light';
import { premultipliedHalves } from './half-floats';

/** Decoded and premultiplied, in the smallest format that keeps the colour of a faint texel: it filters fastest. */
export function texelsOf(
  { data }: RgbaImage,
  light: Light,
  kind?: SheetKind,
): [GPUTextureFormat, ArrayBufferView<ArrayBuffer>] {
  if (kind === 'white') {
    const alphas = new Uint8Array(data.length / 4);
    for (let at = 0; at < alphas.length; at++) alphas[at] = data[at * 4 + 3] ?? 0;
    return ['r8unorm', alphas];
  }
  if (kind !== 'grey') return ['rgba16float', premultipliedHalves(data, light)];
  const greys = new Uint8Array(data);
  for (let at = 0; at < data.length; at += 4) {
    const grey = ((DECODED_BYTES[light][data[at] ?? 0] ?? 0) * (data[at + 3] ?? 0)) / 255;
    // A byte drops the fraction, which goes in the next.
    greys[at] = grey;
    greys[at + 1] = Math.round((grey % 1) * 255);
  }
  return ['rgba8unorm', greys];
}
