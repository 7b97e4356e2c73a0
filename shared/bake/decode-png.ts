import { Unzlib } from 'fflate';
import { LIMITS } from '../document/limits';
import type { RgbaImage } from '../image';
import { InputError } from '../input-error';
import { chunksOf, viewOf } from '../png-chunks';
import { FORMAT } from './png';

// Not a library's reader: an export folder may be a stranger's, and those unpack a file however large it turns out.

/** The width and the height, with which a header starts. */
const SIZE_BYTES = 8;
/** A piece unpacks to a thousand times this at most. */
const PIECE_BYTES = 2 ** 15;

const damaged = (cause?: unknown): InputError =>
  new InputError('a PNG in the export folder is not as it was written', { cause });

function unpackLines(png: Uint8Array, length: number): Uint8Array {
  const lines = new Uint8Array(length);
  let filled = 0;
  const inflater = new Unzlib((piece) => {
    const needed = piece.subarray(0, length - filled);
    lines.set(needed, filled);
    filled += needed.length;
  });
  try {
    for (const chunk of chunksOf(png, 'IDAT'))
      for (let at = 0; at < chunk.length && filled < length; at += PIECE_BYTES)
        inflater.push(chunk.subarray(at, at + PIECE_BYTES));
  } catch (error) {
    throw damaged(error);
  }
  if (filled < length) throw damaged();
  return lines;
}

type Predictor = (left: number, above: number, corner: number) => number;

function paeth(left: number, above: number, corner: number): number {
  const distanceTo = (byte: number): number => Math.abs(left + above - corner - byte);
  const nearer = distanceTo(left) <= distanceTo(above) ? left : above;
  return distanceTo(nearer) <= distanceTo(corner) ? nearer : corner;
}

/** By the filter's number, from 1. An export uses only the second, but an optimiser may have saved the file again. */
const PREDICTORS: readonly Predictor[] = [
  (left) => left,
  (_, above) => above,
  (left, above) => (left + above) >> 1,
  paeth,
];

function unfilter(row: Uint8Array, above: Uint8Array, filter: number): void {
  const predict = PREDICTORS[filter - 1];
  if (!predict) throw damaged();
  for (let at = 0; at < 4; at++) row[at] = (row[at] ?? 0) + predict(0, above[at] ?? 0, 0);
  for (let at = 4; at < row.length; at++)
    row[at] = (row[at] ?? 0) + predict(row[at - 4] ?? 0, above[at] ?? 0, above[at - 4] ?? 0);
}

/** Throws an InputError unless it has the format that an export writes, and `mostPixels` at most. */
export function decodePng(png: Uint8Array, mostPixels: number = LIMITS.imageSidePx ** 2): RgbaImage {
  const [header] = chunksOf(png, 'IHDR');
  if (header?.subarray(SIZE_BYTES).join() !== FORMAT.join()) throw damaged();
  const [width, height] = [viewOf(header).getUint32(0), viewOf(header).getUint32(4)];
  if (width * height === 0 || width * height > mostPixels) throw damaged();

  const rowBytes = 4 * width;
  const lines = unpackLines(png, (1 + rowBytes) * height);
  const data = new Uint8Array(rowBytes * height);
  let above: Uint8Array = new Uint8Array(rowBytes);
  for (let y = 0; y < height; y++) {
    const start = y * (1 + rowBytes);
    const [filter, row] = [lines[start], lines.subarray(start + 1, start + 1 + rowBytes)];
    if (filter) unfilter(row, above, filter);
    data.set(row, y * rowBytes);
    above = row;
  }
  return { width, height, data };
}
