import type { RgbaImage } from '../image';
import { eachNeighbour } from './pixels';

/** Gives each clear pixel the colour of the nearest visible one, and leaves alpha alone. For straight alpha only. */
export function bleedColors(image: RgbaImage): RgbaImage {
  const data = Uint8Array.from(image.data);
  const pixels = image.width * image.height;
  const hasColor = new Uint8Array(pixels);
  const queue = new Int32Array(pixels);
  let queued = 0;
  for (let pixel = 0; pixel < pixels; pixel++) {
    if (data[pixel * 4 + 3] === 0) continue;
    hasColor[pixel] = 1;
    queue[queued++] = pixel;
  }
  let source = 0;
  const spread = (neighbour: number): void => {
    if (hasColor[neighbour]) return;
    hasColor[neighbour] = 1;
    for (let channel = 0; channel < 3; channel++)
      data[neighbour * 4 + channel] = data[source * 4 + channel] ?? 0;
    queue[queued++] = neighbour;
  };
  for (let next = 0; next < queued && queued < pixels; next++) {
    source = queue[next] ?? 0;
    eachNeighbour(image, source, spread);
  }
  return { ...image, data };
}
