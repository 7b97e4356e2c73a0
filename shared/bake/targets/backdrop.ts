import type { BakedClip } from './target';

/** As 0xRRGGBB. Not black, so that smoke shows. */
export const BACKDROP = 0x191b20;

export const toByte = (value: number): number => Math.min(Math.max(Math.round(value), 0), 255);

/** A colour for each pixel of a frame's layers over the backdrop. */
export async function flatten({ size, layers }: BakedClip, frame: number): Promise<Uint32Array> {
  const colors = new Uint32Array(size[0] * size[1]).fill(BACKDROP);
  for (const layer of layers.filter(({ boxes }) => boxes[frame])) {
    const { data } = await layer.readFrame(frame);
    for (let pixel = 0; pixel < colors.length; pixel++) {
      const alpha = (data[4 * pixel + 3] ?? 0) / 255;
      if (alpha === 0) continue;
      const kept = layer.blend === 'add' ? 1 : 1 - alpha;
      const behind = colors[pixel] ?? 0;
      colors[pixel] =
        (toByte((data[4 * pixel] ?? 0) * alpha + (behind >> 16) * kept) << 16) |
        (toByte((data[4 * pixel + 1] ?? 0) * alpha + ((behind >> 8) & 255) * kept) << 8) |
        toByte((data[4 * pixel + 2] ?? 0) * alpha + (behind & 255) * kept);
    }
  }
  return colors;
}
