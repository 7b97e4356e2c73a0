import type { Vec2 } from '../document/values';
import type { RgbaImage } from '../image';

const unit = (value: number | undefined): number => (value && value > 0 ? Math.min(value, 1) : 0);

/**
 * From premultiplied floats to straight alpha. Added light covers nothing, so it is given the least alpha
 * that can carry it: the picture is then exact over black, and normal blending is exact over anything.
 */
export function toStraightAlpha(premultiplied: Float32Array, [width, height]: Vec2): RgbaImage {
  const data = new Uint8Array(premultiplied.length);
  for (let at = 0; at < data.length; at += 4) {
    const red = unit(premultiplied[at]);
    const green = unit(premultiplied[at + 1]);
    const blue = unit(premultiplied[at + 2]);
    const alpha = Math.max(unit(premultiplied[at + 3]), red, green, blue);
    if (alpha === 0) continue;
    // Divided before any rounding, or faint edges would lose their colour.
    data[at] = (red / alpha) * 255 + 0.5;
    data[at + 1] = (green / alpha) * 255 + 0.5;
    data[at + 2] = (blue / alpha) * 255 + 0.5;
    data[at + 3] = alpha * 255 + 0.5;
  }
  return { width, height, data };
}
