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

export function crop(image: RgbaImage, { at: [left, top], size }: Box): RgbaImage {
  const part = clearImage(size);
  for (let row = 0; row < part.height; row++) {
    const start = ((top + row) * image.width + left) * 4;
    part.data.set(image.data.subarray(start, start + part.width * 4), row * part.width * 4);
  }
  return part;
}

export function paste(onto: RgbaImage, { width, height, data }: RgbaImage, [left, top]: Vec2): void {
  for (let row = 0; row < height; row++) {
    onto.data.set(
      data.subarray(row * width * 4, (row + 1) * width * 4),
      ((top + row) * onto.width + left) * 4,
    );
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
