import type { RgbaImage } from '../image';

const SIDE_PX = 32;
const [MAGENTA, BLACK, WHITE] = [
  [255, 0, 255, 255],
  [0, 0, 0, 255],
  [255, 255, 255, 255],
] as const;

/** Magenta and black quarters. The white border and cross still show when a tint takes the magenta away. */
function colorAt(column: number, row: number): readonly number[] {
  const [right, down] = [column + 0.5 - SIDE_PX / 2, row + 0.5 - SIDE_PX / 2];
  const [across, along] = [Math.abs(right), Math.abs(down)];
  if (Math.max(across, along) > SIDE_PX / 2 - 2 || across === along) return WHITE;
  return right * down > 0 ? MAGENTA : BLACK;
}

const pixels = Array.from({ length: SIDE_PX ** 2 }, (_, at) =>
  colorAt(at % SIDE_PX, Math.floor(at / SIDE_PX)),
);

/** Stands in for an image that cannot be read. */
export const PLACEHOLDER_IMAGE: RgbaImage = {
  width: SIDE_PX,
  height: SIDE_PX,
  data: Uint8Array.from(pixels.flat()),
};
