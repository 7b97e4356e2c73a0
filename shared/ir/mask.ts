import { maskCells } from '../geometry/mask-cells';
import type { RgbaImage } from '../image';
import { type Expr, rowStart, tableAt } from './expr';
import { add, direction, mul, sub, toU32, vec2 } from './ops';
import { packPieces, pickPiece } from './pieces';
import type { Mask } from './types';

/** The image's width, then a cell's width and height. The cells follow as pieces. */
const HEADER_WORDS = 3;
const CELL_VALUES = 3;

const pack = (header: readonly number[], pieces: Float32Array): Float32Array => {
  const samples = new Float32Array(HEADER_WORDS + pieces.length);
  samples.set(header);
  samples.set(pieces, HEADER_WORDS);
  return samples;
};

/** Stands in for a mask that is missing or blank: one cell of no size, at the centre, that faces up. */
export const NO_MASK = pack([1, 0, 0], packPieces([{ weight: 1, values: [0, 0, -Math.PI / 2] }]));

export const maskWidthAt = (table: Float32Array, start: number): number => table[start] ?? 0;

/** What `sampleMask` reads of the image, at `scale` times its size. Undefined if it is blank. */
export function packMask(image: RgbaImage, fill: Mask['fill'], scale = 1): Float32Array | undefined {
  const { cellSizePx, cells } = maskCells(image, fill);
  if (cells.length === 0) return undefined;
  const pieces = cells.map(({ centerPx, weight, outwardRad }) => ({
    weight,
    values: [centerPx[0] * scale, centerPx[1] * scale, outwardRad],
  }));
  return pack(
    [image.width, ...cellSizePx].map((px) => px * scale),
    packPieces(pieces),
  );
}

export interface MaskSample {
  /** In the image's pixels, from its centre. */
  readonly placePx: Expr;
  readonly imageWidthPx: Expr;
  /** Means something only on an edge. */
  readonly normal: Expr;
}

/**
 * A random place on a mask. The compiler has no images, so the mask's row is a single number: where the
 * engine, which has them, puts the samples.
 */
export function sampleMask(mask: Mask, random: () => Expr): MaskSample {
  const row = { key: `mask ${JSON.stringify(mask)}`, samples: new Float32Array(1), mask };
  const start = toU32(tableAt(rowStart(row)));
  const header = (word: number): Expr => tableAt(add(start, word));
  const cell = pickPiece(add(start, HEADER_WORDS), CELL_VALUES, random);
  const withinCell = mul(sub(vec2(random(), random()), 0.5), vec2(header(1), header(2)));
  return {
    placePx: add(vec2(cell(0), cell(1)), withinCell),
    imageWidthPx: tableAt(start),
    normal: direction(cell(2)),
  };
}
