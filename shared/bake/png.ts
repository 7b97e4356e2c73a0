import { zlibSync } from 'fflate';
import type { RgbaImage } from '../image';
import { CHUNK_FRAME_BYTES, SIGNATURE } from '../png-chunks';

/** 8 bits a channel, RGBA, and the only compression and filtering that there are, not interlaced. */
export const FORMAT = [8, 6, 0, 0, 0];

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

/** What a row starts with. With `above`, each byte is written as its difference from the one above it. */
const FILTERS = { none: 0, above: 2 } as const;
type RowFilter = keyof typeof FILTERS;

/** A trial takes this many rows in each period. That is a prime, so that it meets all parts of a grid's cells. */
const TRIAL_ROWS = 4;
const TRIAL_PERIOD_ROWS = 61;

function deflateRows({ width, data }: RgbaImage, rows: readonly number[], filter: RowFilter): Uint8Array {
  const rowBytes = 4 * width;
  const lines = new Uint8Array((1 + rowBytes) * rows.length);
  for (const [index, row] of rows.entries()) {
    const [from, to] = [row * rowBytes, index * (1 + rowBytes) + 1];
    lines[to - 1] = FILTERS[filter];
    if (filter === 'none' || row === 0) lines.set(data.subarray(from, from + rowBytes), to);
    else
      for (let at = 0; at < rowBytes; at++)
        lines[to + at] = (data[from + at] ?? 0) - (data[from - rowBytes + at] ?? 0);
  }
  return zlibSync(lines, { level: 3 });
}

const rowsOf = ({ height }: RgbaImage): number[] => Array.from({ length: height }, (_, row) => row);

/** The bytes that fast-png's `encode` gives. That copies pixels a byte at a time, which is a third of its work. */
export const encodePng = (image: RgbaImage): Uint8Array =>
  pngOf(image, deflateRows(image, rowsOf(image), 'none'));

/**
 * For a sheet that players download. Filtering takes a fifth off smoke and fire, and adds as much to confetti and
 * pixel art, so a trial decides. A filter chosen for each row, as libraries do it, gains no more at nearly twice the time.
 */
export function encodeSheetPng(image: RgbaImage): Uint8Array {
  const rows = rowsOf(image);
  const tried = rows.filter((row) => row % TRIAL_PERIOD_ROWS >= TRIAL_PERIOD_ROWS - TRIAL_ROWS);
  const helps = deflateRows(image, tried, 'above').length < deflateRows(image, tried, 'none').length;
  return pngOf(image, deflateRows(image, rows, helps ? 'above' : 'none'));
}

function pngOf({ width, height }: RgbaImage, deflated: Uint8Array): Uint8Array {
  const chunks = Object.entries({
    IHDR: [...bigEndian(width), ...bigEndian(height), ...FORMAT],
    IDAT: deflated,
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
