import type { Animation, FrameSet } from '../../atlas/frame-set';
import { sliceGrid, sliceIslands } from '../../atlas/slice';
import type { Texture } from '../../document/schema';
import { cutOf } from '../../document/texture-cut';
import { InputError } from '../../input-error';
import { Recent } from './recent';

export interface CutFrames extends FrameSet {
  /** Why the image could not be cut, and is left whole. */
  readonly failure?: string;
}

const cuts = new Recent<FrameSet, CutFrames>();

function rowsAsAnimations(columns: number, rows: number): Animation[] {
  return Array.from({ length: Math.min(columns, rows) > 1 ? rows : 0 }, (_, row) => ({
    name: `row ${row}`,
    frames: Array.from({ length: columns }, (_, column) => row * columns + column),
  }));
}

/** The frames that a texture offers. Only a single image is cut: a folder or an atlas has frames already. */
export function cutFrames(loaded: FrameSet, texture: Texture): CutFrames {
  const cut = cutOf(texture);
  const [only, ...others] = loaded.frames;
  const isWhole = cut.slice === 'grid' && cut.columns * cut.rows === 1 && cut.margin === 0;
  if (!only || others.length > 0 || isWhole) return loaded;
  return cuts.get(loaded, cut, () => {
    try {
      return cut.slice === 'islands'
        ? { ...loaded, frames: sliceIslands(only.image), animations: [] }
        : {
            ...loaded,
            frames: sliceGrid(only.image, cut),
            animations: rowsAsAnimations(cut.columns, cut.rows),
          };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { ...loaded, failure: error.message };
    }
  });
}
