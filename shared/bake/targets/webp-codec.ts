import createModule from '@jsquash/webp/codec/enc/webp_enc_simd.js';
// As text in the bundle, so that Node and a worker load it alike.
import wasmUrl from '@jsquash/webp/codec/enc/webp_enc_simd.wasm?url&inline';
import { defaultOptions, type EncodeOptions } from '@jsquash/webp/meta.js';
import { fromBase64 } from '../../base64';
import type { RgbaImage } from '../../image';
import { InputError } from '../../input-error';

const wasmBinary = fromBase64(wasmUrl.slice(wasmUrl.indexOf(',') + 1)).buffer;

/** Without loss, `quality` is effort. More of it takes several times as long to save a tenth. */
export const LOSSLESS = { lossless: 1, method: 1, quality: 20 } as const;

/** Gives a whole still file. */
export type WebpEncoder = (image: RgbaImage, options: Partial<EncodeOptions>) => Uint8Array;

/** Open one for each clip: a WASM memory never shrinks. This module is large, so import it when it is needed. */
export async function openWebpEncoder(): Promise<WebpEncoder> {
  const codec = await createModule({ wasmBinary, noInitialRun: true });
  return ({ width, height, data }, options) => {
    const file = codec.encode(data as Uint8Array<ArrayBuffer>, width, height, {
      ...defaultOptions,
      ...options,
    });
    if (!file) throw new InputError(`A picture of ${width}×${height} is too large for the WebP encoder.`);
    return file;
  };
}
