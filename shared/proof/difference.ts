import type { RgbaImage } from '../image';

/** A difference of a few levels would be black otherwise. */
export const DIFFERENCE_GAIN = 8;

/** In levels of 255. A pixel differs by as much as its furthest channel. */
export class Difference {
  worst = 0;
  private sum = 0;
  private pixels = 0;

  /** Over the pixels where either picture shows anything, so that empty room does not flatter it. */
  get mean(): number {
    return this.pixels && this.sum / this.pixels;
  }

  include({ data: one }: RgbaImage, { data: other }: RgbaImage, { data: backdrop }: RgbaImage): this {
    for (let at = 0; at < one.length; at += 4) {
      const gap = gapAt(one, other, at);
      if (gap > 0 || gapAt(one, backdrop, at) > 0) this.pixels++;
      this.sum += gap;
      this.worst = Math.max(this.worst, gap);
    }
    return this;
  }
}

function gapAt(one: Uint8Array, other: Uint8Array, at: number): number {
  let gap = 0;
  for (let part = at; part < at + 3; part++)
    gap = Math.max(gap, Math.abs((one[part] ?? 0) - (other[part] ?? 0)));
  return gap;
}

/** Black where two pictures agree. */
export function differencePicture(one: RgbaImage, other: RgbaImage): RgbaImage {
  const data = one.data.map((level, at) =>
    at % 4 === 3 ? 255 : Math.min(Math.abs(level - (other.data[at] ?? 0)) * DIFFERENCE_GAIN, 255),
  );
  return { ...one, data };
}
