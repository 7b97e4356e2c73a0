import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type { RgbaImage } from '#shared/image';
import { asRgbaImage } from './rgba-image';

// Each image gets a decoder of its own: a WASM memory never shrinks, and a damaged file leaves it unusable.

const wasmOf = (name: string): Promise<Buffer> => readFile(createRequire(import.meta.url).resolve(name));

const bufferOf = (bytes: Uint8Array): ArrayBuffer => new Uint8Array(bytes).buffer;

/** Turned upright as its EXIF orientation says. */
export async function decodeJpeg(bytes: Uint8Array): Promise<RgbaImage> {
  const { default: decode, init } = await import('@jsquash/jpeg/decode.js');
  const complaints: string[] = [];
  const options = {
    wasmBinary: bufferOf(await wasmOf('@jsquash/jpeg/codec/dec/mozjpeg_dec.wasm')),
    printErr: (complaint: string) => complaints.push(complaint),
  };
  void init(options);
  const image = await decode(bufferOf(bytes), { preserveOrientation: true });
  // It fills in what is missing with grey, and only complains.
  const cutShort = complaints.find((complaint) => /premature end/i.test(complaint));
  if (cutShort) throw new Error(cutShort);
  return asRgbaImage(image);
}

export async function decodeWebp(bytes: Uint8Array): Promise<RgbaImage> {
  const { default: decode, init } = await import('@jsquash/webp/decode.js');
  void init({ wasmBinary: bufferOf(await wasmOf('@jsquash/webp/codec/dec/webp_dec.wasm')) });
  return asRgbaImage(await decode(bufferOf(bytes)));
}
