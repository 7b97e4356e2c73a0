import { LIMITS } from '../document/limits';
import type { Vec2 } from '../document/values';

/** A particle system plays unused cells as blanks, so a full grid wins unless it is this much longer than wide. */
const LONGEST_FULL_SHEET = 4;

/** The room that a clip takes as a grid of equal cells. */
export interface Footprint {
  readonly grid: { readonly columns: number; readonly rows: number };
  readonly sheetSize: Vec2;
  /** Of all its sheets, as uncompressed texture without mipmaps. */
  readonly bytes: number;
}

/** Undefined if no sheet is large enough. */
export function footprintOf(
  { frames, size: [width, height] }: { readonly frames: number; readonly size: Vec2 },
  sheets = 1,
): Footprint | undefined {
  const mostColumns = Math.min(frames, Math.floor(LIMITS.imageSidePx / width));
  const grids = Array.from({ length: mostColumns }, (_, index) => {
    const columns = mostColumns - index;
    const rows = Math.ceil(frames / columns);
    const sides = [columns * width, rows * height];
    const [short, long] = [Math.min(...sides), Math.max(...sides)];
    const blanks = columns * rows - frames;
    return { columns, rows, long, blanks, isTidy: blanks === 0 && long <= short * LONGEST_FULL_SHEET };
  });
  const best = grids
    .filter(({ long }) => long <= LIMITS.imageSidePx)
    .sort((a, b) => Number(b.isTidy) - Number(a.isTidy) || a.long - b.long || a.blanks - b.blanks)[0];
  if (!best) return undefined;
  const { columns, rows } = best;
  const sheetSize: Vec2 = [columns * width, rows * height];
  return { grid: { columns, rows }, sheetSize, bytes: 4 * sheetSize[0] * sheetSize[1] * sheets };
}
