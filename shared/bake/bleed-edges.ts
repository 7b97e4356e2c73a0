import { eachNeighbour, wordsOf } from '../atlas/pixels';
import type { RgbaImage } from '../image';

/** As far as filtering reads, down to half of the size. */
const REACH_PX = 2;

/**
 * Gives the clear pixels of a straight sheet a colour, in place: the nearest visible one close by, and the mean
 * of all edges further out. The nearest colour everywhere, as an atlas has it, can double the size of a flipbook's files.
 */
export function bleedEdges(image: RgbaImage): RgbaImage {
  const { data } = image;
  const words = wordsOf(image);
  const hasColor = new Uint8Array(words.length);
  for (let pixel = 0; pixel < words.length; pixel++) if (data[4 * pixel + 3] !== 0) hasColor[pixel] = 1;

  let ring = edgesOf(hasColor, image.width);
  const mean = Uint8Array.of(0, 0, 0, 0).map((_, part) =>
    part < 3 ? ring.reduce((sum, pixel) => sum + (data[4 * pixel + part] ?? 0), 0) / ring.length + 0.5 : 0,
  );
  for (let reach = 0; reach < REACH_PX; reach++) {
    const next: number[] = [];
    let source = 0;
    const spread = (pixel: number): void => {
      if (hasColor[pixel]) return;
      hasColor[pixel] = 1;
      words[pixel] = words[source] ?? 0;
      data[4 * pixel + 3] = 0;
      next.push(pixel);
    };
    for (source of ring) eachNeighbour(image, source, spread);
    ring = next;
  }

  const [meanWord = 0] = new Uint32Array(mean.buffer);
  for (let pixel = 0; pixel < words.length; pixel++) if (hasColor[pixel] === 0) words[pixel] = meanWord;
  return image;
}

/** The visible pixels that have a clear one beside, above or below them. */
function edgesOf(isVisible: Uint8Array, width: number): number[] {
  const edges: number[] = [];
  for (let pixel = 0; pixel < isVisible.length; pixel++) {
    if (isVisible[pixel] === 0) continue;
    const isInside =
      isVisible[pixel - 1] && isVisible[pixel + 1] && isVisible[pixel - width] && isVisible[pixel + width];
    if (!isInside) edges.push(pixel);
  }
  return edges;
}
