import { inflateSync } from 'node:zlib';
import { PNG } from 'pngjs';
import type { RgbaImage } from '#shared/image';
import { asRgbaImage } from './rgba-image';

const SIGNATURE_BYTES = 8;
/** A chunk's length and type come before its data, and a checksum after. */
const [CHUNK_HEAD_BYTES, CHUNK_TAIL_BYTES] = [8, 4];
const INTERLACE_OFFSET = 12;
/** Four channels of 16 bits. */
const MOST_BYTES_A_PIXEL = 8;

function chunksOf(bytes: Buffer, type: string): Buffer[] {
  const found: Buffer[] = [];
  for (let at = SIGNATURE_BYTES; at + CHUNK_HEAD_BYTES <= bytes.length;) {
    const start = at + CHUNK_HEAD_BYTES;
    const end = start + bytes.readUInt32BE(at);
    if (bytes.toString('latin1', start - type.length, start) === type) found.push(bytes.subarray(start, end));
    at = end + CHUNK_TAIL_BYTES;
  }
  return found;
}

/** The library goes by the last header of several, and unpacks an interlaced image however large that turns out. */
function checkUnpackedSize(bytes: Buffer): void {
  const [header, second] = chunksOf(bytes, 'IHDR');
  if (!header || second) throw new Error('A PNG has one header');
  if (header[INTERLACE_OFFSET] === 0) return;
  // One pixel more a row leaves room for the bytes that name the filters.
  const maxOutputLength = (header.readUInt32BE(0) + 1) * header.readUInt32BE(4) * MOST_BYTES_A_PIXEL;
  inflateSync(Buffer.concat(chunksOf(bytes, 'IDAT')), { maxOutputLength });
}

/** Grey, indexed, 16-bit and interlaced ones too. */
export async function decodePng(bytes: Buffer): Promise<RgbaImage> {
  checkUnpackedSize(bytes);
  return asRgbaImage(PNG.sync.read(bytes));
}
