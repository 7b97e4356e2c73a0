import { LIMITS } from '../document/limits';
import type { RgbaImage } from '../image';
import { InputError } from '../input-error';
import { figure } from '../messages';
import type { Frame } from './frame-set';
import { type Box, clearImage, crop, eachNeighbour, wordsOf } from './pixels';

export interface Grid {
  readonly columns?: number;
  readonly rows?: number;
  /** Pixels around the whole sheet, and between its cells. */
  readonly margin?: number;
  readonly spacing?: number;
}

/** Numbers of equal length, so that they sort as text. */
function numbered(images: readonly RgbaImage[]): Frame[] {
  const digits = String(images.length - 1).length;
  return images.map((image, index) => ({ name: String(index).padStart(digits, '0'), image }));
}

/** Cells in rows from the top left. Where the pixels do not divide evenly, each cell starts at its own share. */
export function sliceGrid(
  image: RgbaImage,
  { columns = 1, rows = 1, margin = 0, spacing = 0 }: Grid,
): Frame[] {
  const pitch = (sidePx: number, cells: number): number => (sidePx - 2 * margin + spacing) / cells;
  const [across, down] = [pitch(image.width, columns), pitch(image.height, rows)];
  const size = [Math.floor(across) - spacing, Math.floor(down) - spacing] as const;
  if (Math.min(...size) < 1) {
    throw new InputError(
      `${columns}×${rows} cells with a margin of ${margin} and a spacing of ${spacing} ` +
        `do not fit in ${image.width}×${image.height} pixels`,
    );
  }
  return numbered(
    Array.from({ length: columns * rows }, (_, cell) => {
      const at = [(cell % columns) * across, Math.floor(cell / columns) * down] as const;
      return crop(image, { at: [margin + Math.floor(at[0]), margin + Math.floor(at[1])], size });
    }),
  );
}

interface Island extends Box {
  readonly pixels: Int32Array;
}

function findIslands(image: RgbaImage): Island[] {
  const { width, height, data } = image;
  const seen = new Uint8Array(width * height);
  const queue = new Int32Array(width * height);
  let queued = 0;
  const reach = (pixel: number): void => {
    if (seen[pixel] || data[pixel * 4 + 3] === 0) return;
    seen[pixel] = 1;
    queue[queued++] = pixel;
  };
  const islands: Island[] = [];
  for (let start = 0; start < seen.length; start++) {
    const first = queued;
    reach(start);
    if (queued === first) continue;
    let [left, right, bottom] = [width, 0, 0];
    for (let next = first; next < queued; next++) {
      const pixel = queue[next] ?? 0;
      left = Math.min(left, pixel % width);
      right = Math.max(right, pixel % width);
      bottom = Math.max(bottom, Math.floor(pixel / width));
      eachNeighbour(image, pixel, reach);
    }
    const top = Math.floor(start / width);
    const size = [right - left + 1, bottom - top + 1] as const;
    if (islands.push({ at: [left, top], size, pixels: queue.subarray(first, queued) }) > LIMITS.frames) {
      throw new InputError(`the image has more than ${figure(LIMITS.frames)} islands; slice it by a grid`);
    }
  }
  return islands;
}

/** They come by their tops. One that starts above the bottom of all in the row so far is in that row. */
function inReadingOrder(islands: readonly Island[]): Island[] {
  const rows: Island[][] = [];
  let rowEnd = 0;
  for (const island of islands) {
    const bottom = island.at[1] + island.size[1];
    if (island.at[1] >= rowEnd) rows.push([]);
    rowEnd = island.at[1] >= rowEnd ? bottom : Math.min(rowEnd, bottom);
    rows.at(-1)?.push(island);
  }
  return rows.flatMap((row) => row.sort((a, b) => a.at[0] - b.at[0]));
}

/** A frame for each group of visible pixels that touch, at a corner too, in reading order. */
export function sliceIslands(image: RgbaImage): Frame[] {
  const islands = findIslands(image);
  if (islands.length === 0) throw new InputError('the image is clear all over, so it has no islands');
  // Long thin diagonals have boxes that together are far larger than the image.
  if (islands.reduce((sum, { size }) => sum + size[0] * size[1], 0) > 2 * LIMITS.imageSidePx ** 2) {
    throw new InputError("the image's islands overlap too much to be cut apart; slice it by a grid");
  }
  const source = wordsOf(image);
  return numbered(
    inReadingOrder(islands).map(({ at: [left, top], size, pixels }) => {
      const frame = clearImage(size);
      const words = wordsOf(frame);
      // Its own pixels alone, since a neighbour may reach into its box.
      for (const pixel of pixels) {
        words[(Math.floor(pixel / image.width) - top) * frame.width + (pixel % image.width) - left] =
          source[pixel] ?? 0;
      }
      return frame;
    }),
  );
}
