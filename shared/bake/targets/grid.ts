import { LIMITS } from '../../document/limits';
import type { Vec2 } from '../../document/values';
import { InputError } from '../../input-error';
import type { Target } from './writer';

export const gridPath = (clipName: string): string => `grid/${clipName}.png`;

/** A particle system plays unused cells as blanks, so a full grid wins unless it is this much longer than wide. */
const LONGEST_FULL_SHEET = 4;

export function chooseGrid(frames: number, [width, height]: Vec2): { columns: number; rows: number } {
  const grids = Array.from({ length: frames }, (_, index) => {
    const columns = frames - index;
    const rows = Math.ceil(frames / columns);
    const sides = [columns * width, rows * height];
    const [short, long] = [Math.min(...sides), Math.max(...sides)];
    const blanks = columns * rows - frames;
    return { columns, rows, long, blanks, isTidy: blanks === 0 && long <= short * LONGEST_FULL_SHEET };
  });
  const best = grids
    .filter(({ long }) => long <= LIMITS.imageSidePx)
    .sort((a, b) => Number(b.isTidy) - Number(a.isTidy) || a.long - b.long || a.blanks - b.blanks)[0];
  if (best) return { columns: best.columns, rows: best.rows };
  throw new InputError(
    `${frames} frames of ${width}×${height} do not fit on a sheet of ${LIMITS.imageSidePx} pixels a side. ` +
      'Use fewer or smaller frames.',
  );
}

/** One sheet of equal cells, in rows from the top left. */
export const gridTarget: Target = ({ name, frames, size }, write) => {
  const grid = chooseGrid(frames, size);
  const [width, height] = [grid.columns * size[0], grid.rows * size[1]];
  const data = new Uint8Array(width * height * 4);
  return {
    details: { grid },
    addFrame: (frame, index) => {
      const left = (index % grid.columns) * frame.width;
      const top = Math.floor(index / grid.columns) * frame.height;
      for (let row = 0; row < frame.height; row++) {
        const line = frame.data.subarray(row * frame.width * 4, (row + 1) * frame.width * 4);
        data.set(line, ((top + row) * width + left) * 4);
      }
    },
    finish: () => write(gridPath(name), { width, height, data }),
  };
};
