import type { Vec2 } from '../document/values';
import type { RgbaImage } from '../image';

export interface Box {
  readonly at: Vec2;
  readonly size: Vec2;
}

export const clearImage = ([width, height]: Vec2): RgbaImage => ({
  width,
  height,
  data: new Uint8Array(width * height * 4),
});

/** A word a pixel. Writing to it writes to the image, unless that does not start on a word. */
export function wordsOf({ data }: RgbaImage): Uint32Array {
  const aligned = data.byteOffset % 4 === 0 ? data : Uint8Array.from(data);
  return new Uint32Array(aligned.buffer, aligned.byteOffset, aligned.length / 4);
}

export function crop(image: RgbaImage, box: Box): RgbaImage {
  const part = clearImage(box.size);
  paste(part, image, [0, 0], box);
  return part;
}

/** The whole image, or a box of it. */
export function paste(
  onto: RgbaImage,
  { width, height, data }: RgbaImage,
  [x, y]: Vec2,
  { at: [left, top], size: [across, down] }: Box = { at: [0, 0], size: [width, height] },
): void {
  for (let row = 0; row < down; row++) {
    const start = ((top + row) * width + left) * 4;
    onto.data.set(data.subarray(start, start + across * 4), ((y + row) * onto.width + x) * 4);
  }
}

/** The smallest box around all that is not clear, if anything is. */
export function visibleBox({ width, height, data }: RgbaImage): Box | undefined {
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      if (data[(row * width + column) * 4 + 3] === 0) continue;
      left = Math.min(left, column);
      right = Math.max(right, column);
      top = Math.min(top, row);
      bottom = row;
    }
  }
  return right < 0 ? undefined : { at: [left, top], size: [right - left + 1, bottom - top + 1] };
}

/** Calls `visit` for each of the up to eight pixels around one. */
export function eachNeighbour(
  { width, height }: RgbaImage,
  pixel: number,
  visit: (neighbour: number) => void,
): void {
  const column = pixel % width;
  const row = (pixel - column) / width;
  for (let y = Math.max(row - 1, 0); y <= Math.min(row + 1, height - 1); y++) {
    for (let x = Math.max(column - 1, 0); x <= Math.min(column + 1, width - 1); x++) visit(y * width + x);
  }
}
