import { decode } from 'fast-png';
import { zlibSync } from 'fflate';
import type { RgbaImage } from '../image';

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
/** 8 bits a channel, RGBA, and the only compression and filtering that there are, not interlaced. */
const FORMAT = [8, 6, 0, 0, 0];
/** A chunk's length, name and checksum. */
const CHUNK_FRAME_BYTES = 12;

const CRC_OF_BYTE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

function crcOf(bytes: Uint8Array): number {
  let crc = -1;
  for (let at = 0; at < bytes.length; at++)
    crc = (CRC_OF_BYTE[(crc ^ (bytes[at] ?? 0)) & 255] ?? 0) ^ (crc >>> 8);
  return ~crc;
}

const bigEndian = (word: number): number[] => [24, 16, 8, 0].map((shift) => (word >>> shift) & 255);

/** The bytes that fast-png's `encode` gives. That copies pixels a byte at a time, which is a third of its work. */
export function encodePng({ width, height, data }: RgbaImage): Uint8Array {
  const rowBytes = 4 * width;
  // Each row starts with a 0, for no filter.
  const rows = new Uint8Array((1 + rowBytes) * height);
  for (let row = 0; row < height; row++)
    rows.set(data.subarray(row * rowBytes, (row + 1) * rowBytes), row * (1 + rowBytes) + 1);
  const chunks = Object.entries({
    IHDR: [...bigEndian(width), ...bigEndian(height), ...FORMAT],
    IDAT: zlibSync(rows, { level: 3 }),
    IEND: [],
  });
  const png = new Uint8Array(
    chunks.reduce((sum, [, body]) => sum + CHUNK_FRAME_BYTES + body.length, SIGNATURE.length),
  );
  let end = 0;
  const append = (bytes: ArrayLike<number>): void => {
    png.set(bytes, end);
    end += bytes.length;
  };
  append(SIGNATURE);
  for (const [name, body] of chunks) {
    append(bigEndian(body.length));
    const start = end;
    append(new TextEncoder().encode(name));
    append(body);
    append(bigEndian(crcOf(png.subarray(start, end))));
  }
  return png;
}

/** For what `encodePng` wrote. */
export function decodePng(png: Uint8Array): RgbaImage {
  const { width, height, data } = decode(png);
  return { width, height, data: data as Uint8Array };
}
