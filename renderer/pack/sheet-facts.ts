import { chooseGrid } from '#shared/bake/targets/grid';
import { InputError } from '#shared/input-error';
import type { ClipPreview } from '#shared/proof/clip-preview';
import { type Flipbook, layerBytes } from '#shared/proof/flipbook';
import { formatBytes } from '../ui/numbers';

export interface Grid {
  readonly columns: number;
  readonly rows: number;
}

/** None, if the frames do not fit on the largest sheet. */
export function gridOf({ frames, size }: Pick<Flipbook, 'frames' | 'size'>): Grid | undefined {
  try {
    return chooseGrid(frames, size);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** The memory is that of uncompressed texture. */
export function sheetFacts({
  flipbook,
  trimmedBytes,
}: Pick<ClipPreview, 'flipbook' | 'trimmedBytes'>): Record<string, string> {
  const { size, layers } = flipbook;
  const grid = gridOf(flipbook);
  const cells = grid ? grid.columns * grid.rows : flipbook.frames;
  const wholeBytes = layers.length * layerBytes({ frames: cells, size });
  return {
    Sheet: grid
      ? `${grid.columns * size[0]} × ${grid.rows * size[1]} px, ${grid.columns} × ${grid.rows} cells`
      : 'Too many frames for one',
    Blend: layers.map(({ blend }) => blend).join(', then '),
    Memory: `${formatBytes(wholeBytes)}, or ${formatBytes(trimmedBytes)} trimmed`,
  };
}
