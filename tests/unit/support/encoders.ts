import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import encodeJpeg, { init as initJpeg } from '@jsquash/jpeg/encode.js';
import encodeWebp, { init as initWebp } from '@jsquash/webp/encode.js';

const wasm = (name) => WebAssembly.compile(readFileSync(createRequire(import.meta.url).resolve(name)));

export async function jpegOf(image) {
  await initJpeg(await wasm('@jsquash/jpeg/codec/enc/mozjpeg_enc.wasm'));
  return Buffer.from(await encodeJpeg(image, { quality: 100 }));
}

export async function losslessWebpOf(image) {
  await initWebp(await wasm('@jsquash/webp/codec/enc/webp_enc_simd.wasm'));
  return Buffer.from(await encodeWebp(image, { lossless: 1, exact: 1 }));
}
