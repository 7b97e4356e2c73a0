import { constants, createInflateRaw, inflateSync } from 'node:zlib';
import { PNG } from 'pngjs';
import type { RgbaImage } from '#shared/image';
import { chunksOf, viewOf } from '#shared/png-chunks';
import { asRgbaImage } from './rgba-image';

const ZLIB_HEAD_BYTES = 2;
const PIECE_BYTES = 256 * 1024;
const CHANNELS_BY_COLOR_TYPE: Readonly<Record<number, number>> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };

type Pass = readonly [left: number, top: number, across: number, down: number];
const ONE_PASS: readonly Pass[] = [[0, 0, 1, 1]];
const INTERLACED_PASSES: readonly Pass[] = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

/** What its rows take once unpacked, each with the byte that names its filter. */
function bytesOfRows(header: Uint8Array): number {
  const [width, height] = [viewOf(header).getUint32(0), viewOf(header).getUint32(4)];
  const [depth = 0, colorType = 0, , , isInterlaced] = header.subarray(8);
  const bitsAPixel = depth * (CHANNELS_BY_COLOR_TYPE[colorType] ?? 0);
  return (isInterlaced ? INTERLACED_PASSES : ONE_PASS).reduce((sum, [left, top, across, down]) => {
    const [columns, rows] = [Math.ceil((width - left) / across), Math.ceil((height - top) / down)];
    return columns > 0 ? sum + rows * (1 + Math.ceil((columns * bitsAPixel) / 8)) : sum;
  }, 0);
}

/** Checks zlib's head, but not the checksum at its end, which some writers get wrong and browsers pass over. */
function inflating(packed: Buffer): AsyncIterable<Buffer> {
  const options = { chunkSize: PIECE_BYTES, finishFlush: constants.Z_SYNC_FLUSH };
  inflateSync(packed.subarray(0, ZLIB_HEAD_BYTES), options);
  return createInflateRaw(options).end(packed.subarray(ZLIB_HEAD_BYTES));
}

/**
 * The library goes by the last header of several, unpacks an interlaced image however large that turns out, and
 * fills rows that are missing with whatever its memory held.
 */
async function checkUnpackedSize(bytes: Buffer): Promise<void> {
  const [header, second] = chunksOf(bytes, 'IHDR');
  if (!header || second) throw new Error('A PNG has one header');
  const needed = bytesOfRows(header);
  let size = 0;
  for await (const piece of inflating(Buffer.concat([...chunksOf(bytes, 'IDAT')]))) {
    size += piece.length;
    if (size > needed + PIECE_BYTES) throw new Error('It holds far more than its rows');
  }
  if (size < needed) throw new Error('Some of its rows are missing');
}

/** Grey, indexed, 16-bit and interlaced ones too. */
export async function decodePng(bytes: Buffer): Promise<RgbaImage> {
  await checkUnpackedSize(bytes);
  return asRgbaImage(PNG.sync.read(bytes));
}
