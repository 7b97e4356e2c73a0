import { clearImage } from '../../atlas/pixels';
import type { Vec2 } from '../../document/values';
import type { RgbaImage } from '../../image';
import { DECODED_BYTES, type Light, toSrgb } from '../../light';

/**
 * A drawer takes the level `floor(log2(texels to a pixel) + LEVEL_BIAS)`, once a sprite: a sampler's own mipmaps
 * would mix neighbouring frames, and differ between GPUs. The bias keeps exact halves and quarters, which are
 * common, away from where rounding would decide.
 */
export const LEVEL_BIAS = 1 / 16;
/** The same for nearest filtering, where a pixel's middle lies on the border of two texels. */
export const TEXEL_BIAS = 1 / 64;

/** The last level, whose shorter side is one texel. */
export const topLevelOf = ([width, height]: Vec2): number => 31 - Math.clz32(Math.min(width, height));

/**
 * From a frame's corner. The smaller levels stand one below another, to the right of the first, and two texels
 * apart: a border for each.
 */
export const levelLeft = (width: number, level: number): number => (level > 0 ? width + 2 : 0);
export const levelTop = (height: number, level: number): number =>
  level > 0 ? height - (height >> (level - 1)) + 2 * (level - 1) : 0;

/** Each texel is the mean of the area that it covers. Colours count by their alpha, so clear ones leave no rim. */
export function halved({ width, height, data }: RgbaImage, light: Light = 'srgb'): RgbaImage {
  const decoded = DECODED_BYTES[light];
  const byteOf = (mean: number): number => Math.round(light === 'linear' ? 255 * toSrgb(mean / 255) : mean);
  const half = clearImage([Math.max(width >> 1, 1), Math.max(height >> 1, 1)]);
  const [across, down] = [width / half.width, height / half.height];
  for (let texel = 0; texel < half.width * half.height; texel++) {
    const left = (texel % half.width) * across;
    const top = Math.floor(texel / half.width) * down;
    const right = Math.min(left + across, width);
    const bottom = Math.min(top + down, height);
    let red = 0;
    let green = 0;
    let blue = 0;
    let alpha = 0;
    for (let y = Math.floor(top); y < bottom; y++) {
      const tall = Math.min(y + 1, bottom) - Math.max(y, top);
      for (let x = Math.floor(left); x < right; x++) {
        const at = (y * width + x) * 4;
        const weight = tall * (Math.min(x + 1, right) - Math.max(x, left)) * (data[at + 3] ?? 0);
        red += weight * (decoded[data[at] ?? 0] ?? 0);
        green += weight * (decoded[data[at + 1] ?? 0] ?? 0);
        blue += weight * (decoded[data[at + 2] ?? 0] ?? 0);
        alpha += weight;
      }
    }
    if (alpha === 0) continue;
    half.data[texel * 4] = byteOf(red / alpha);
    half.data[texel * 4 + 1] = byteOf(green / alpha);
    half.data[texel * 4 + 2] = byteOf(blue / alpha);
    half.data[texel * 4 + 3] = Math.round(alpha / (across * down));
  }
  return half;
}
