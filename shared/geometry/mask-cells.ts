import type { Vec2 } from '../document/values';
import type { RgbaImage } from '../image';

/** A larger image is averaged down to about this many cells, which bounds the lookup table. */
const MOST_CELLS = 2 ** 17;
/** An image with no alpha under this is opaque. Lossy tools leave it a little under 255. */
const OPAQUE_ALPHA = 250;
/** Anything fainter is background: one that is only nearly black is large enough to draw many births. */
const FAINTEST = 24;

export interface Cell {
  /** In the image's pixels, from its centre. */
  readonly centerPx: Vec2;
  readonly weight: number;
  /** The way in which the mask grows weaker, on an edge. */
  readonly outwardRad: number;
}

interface Grid {
  readonly columns: number;
  readonly rows: number;
  /** From 0 to 1, row by row. */
  readonly strengths: Float32Array;
}

/** The cells of a mask that have any weight: by its strength for the area, by its slope for the edge. */
export function maskCells(image: RgbaImage, fill: 'area' | 'edge'): { cellSizePx: Vec2; cells: Cell[] } {
  const grid = gridOf(image);
  const { columns, rows } = grid;
  const cellSizePx: Vec2 = [image.width / columns, image.height / rows];
  // A mask that touches the image's border has an edge there, half of which lies outside.
  const margin = fill === 'edge' ? 1 : 0;
  const cells: Cell[] = [];
  for (let row = -margin; row < rows + margin; row++) {
    for (let column = -margin; column < columns + margin; column++) {
      const weight =
        fill === 'edge' ? Math.hypot(...fallAt(grid, column, row)) : strengthAt(grid, column, row);
      if (weight === 0) continue;
      cells.push({
        centerPx: [(column + 0.5 - columns / 2) * cellSizePx[0], (row + 0.5 - rows / 2) * cellSizePx[1]],
        weight,
        outwardRad: fill === 'edge' ? outwardAt(grid, column, row) : 0,
      });
    }
  }
  return { cellSizePx, cells };
}

const strengthAt = ({ columns, strengths }: Grid, column: number, row: number): number =>
  column < 0 || column >= columns ? 0 : (strengths[row * columns + column] ?? 0);

/** How the strength falls, by Scharr's kernel, which weighs an edge alike at every angle. */
function fallAt(grid: Grid, column: number, row: number): Vec2 {
  const at = (right: number, down: number): number => strengthAt(grid, column + right, row + down);
  const upright = (side: number): number => 3 * at(side, -1) + 10 * at(side, 0) + 3 * at(side, 1);
  const level = (side: number): number => 3 * at(-1, side) + 10 * at(0, side) + 3 * at(1, side);
  return [upright(-1) - upright(1), level(-1) - level(1)];
}

/** Taken over the neighbours too, or it would follow the steps of the pixels. */
function outwardAt(grid: Grid, column: number, row: number): number {
  let [sumX, sumY] = [0, 0];
  for (let down = -1; down <= 1; down++) {
    for (let right = -1; right <= 1; right++) {
      const [x, y] = fallAt(grid, column + right, row + down);
      sumX += x;
      sumY += y;
    }
  }
  return Math.atan2(sumY, sumX);
}

function gridOf({ width, height, data }: RgbaImage): Grid {
  const scale = Math.min(1, Math.sqrt(MOST_CELLS / (width * height)));
  const [columns, rows] = [Math.ceil(width * scale), Math.ceil(height * scale)];
  const strengthOf = strengthReader(data);
  const sums = new Float32Array(columns * rows);
  const counts = new Uint32Array(columns * rows);
  for (let y = 0; y < height; y++) {
    const rowStart = Math.floor(((y + 0.5) * rows) / height) * columns;
    for (let x = 0; x < width; x++) {
      const cell = rowStart + Math.floor(((x + 0.5) * columns) / width);
      const strength = strengthOf((y * width + x) * 4);
      if (strength >= FAINTEST) sums[cell] = (sums[cell] ?? 0) + strength;
      counts[cell] = (counts[cell] ?? 0) + 255;
    }
  }
  return { columns, rows, strengths: sums.map((sum, cell) => sum / (counts[cell] ?? 1)) };
}

/** From 0 to 255, for the pixel that starts at a byte: its alpha, or its luma if the image is opaque. */
function strengthReader(data: Uint8Array): (byte: number) => number {
  for (let byte = 3; byte < data.length; byte += 4) {
    if ((data[byte] ?? 0) < OPAQUE_ALPHA) return (at) => data[at + 3] ?? 0;
  }
  return (at) => 0.299 * (data[at] ?? 0) + 0.587 * (data[at + 1] ?? 0) + 0.114 * (data[at + 2] ?? 0);
}
