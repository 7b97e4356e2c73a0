import type { Vec2 } from '../document/values';
import type { RgbaImage } from '../image';
import { clearImage } from './pixels';

/** For each new pixel along one axis, the old ones that it covers and its share of each. */
function coverage(before: number, after: number): [index: number, share: number][][] {
  const ratio = before / after;
  return Array.from({ length: after }, (_, pixel) => {
    const [start, end] = [pixel * ratio, (pixel + 1) * ratio];
    const first = Math.floor(start);
    return Array.from({ length: Math.min(Math.ceil(end), before) - first }, (__, offset) => {
      const index = first + offset;
      return [index, (Math.min(end, index + 1) - Math.max(start, index)) / ratio];
    });
  });
}

/** Averages by area, weighted by alpha, so that no invisible colour tints an edge. Whole multiples stay crisp. */
export function resize(image: RgbaImage, size: Vec2): RgbaImage {
  const result = clearImage(size);
  const [columns, rows] = [coverage(image.width, size[0]), coverage(image.height, size[1])];
  const { data } = image;
  let out = 0;
  for (const covered of rows) {
    for (const across of columns) {
      let [red, green, blue, alpha] = [0, 0, 0, 0];
      for (const [row, rowShare] of covered) {
        for (const [column, columnShare] of across) {
          const at = (row * image.width + column) * 4;
          const weight = (data[at + 3] ?? 0) * rowShare * columnShare;
          red += (data[at] ?? 0) * weight;
          green += (data[at + 1] ?? 0) * weight;
          blue += (data[at + 2] ?? 0) * weight;
          alpha += weight;
        }
      }
      if (alpha > 0)
        result.data.set([red / alpha + 0.5, green / alpha + 0.5, blue / alpha + 0.5, alpha + 0.5], out);
      out += 4;
    }
  }
  return result;
}
