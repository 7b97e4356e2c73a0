import type { Vec2 } from '../document/values';
import type { RgbaImage } from '../image';

const greys = (side: number, levels: number[]): RgbaImage => ({
  width: side,
  height: side,
  data: Uint8Array.from(levels.flatMap((level) => [level, level, level, 255])),
});

const SQUARE_PX = 8;
const checkerLevels = Array.from({ length: (2 * SQUARE_PX) ** 2 }, (_, at) =>
  at % (2 * SQUARE_PX) < SQUARE_PX === at < 2 * SQUARE_PX ** 2 ? 0x66 : 0x99,
);

export const PLAIN_BACKDROPS = {
  black: greys(1, [0]),
  white: greys(1, [255]),
  checker: greys(2 * SQUARE_PX, checkerLevels),
} as const;

/** The middle of a picture that repeats without end, pixel for pixel, moved by `offsetPx`. It is opaque. */
export function backdropOf(picture: RgbaImage, [width, height]: Vec2, offsetPx: Vec2 = [0, 0]): RgbaImage {
  const wrap = (px: number, sidePx: number): number => ((Math.floor(px) % sidePx) + sidePx) % sidePx;
  const left = (picture.width - width) / 2 - offsetPx[0];
  const top = (picture.height - height) / 2 - offsetPx[1];
  const data = new Uint8Array(width * height * 4).fill(255);
  for (let y = 0; y < height; y++) {
    const rowStart = wrap(top + y, picture.height) * picture.width;
    for (let x = 0; x < width; x++) {
      const from = (rowStart + wrap(left + x, picture.width)) * 4;
      for (let part = 0; part < 3; part++) data[(y * width + x) * 4 + part] = picture.data[from + part] ?? 0;
    }
  }
  return { width, height, data };
}
