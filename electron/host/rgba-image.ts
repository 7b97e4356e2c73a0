import type { RgbaImage } from '#shared/image';

interface Decoded {
  readonly width: number;
  readonly height: number;
  readonly data: ArrayBufferView;
}

/** A library's pixels as plain bytes, with no copy. */
export const asRgbaImage = ({ width, height, data }: Decoded): RgbaImage => ({
  width,
  height,
  data: new Uint8Array(data.buffer, data.byteOffset, data.byteLength),
});
