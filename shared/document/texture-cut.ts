import type { Texture } from './schema';

/** How a single image is cut into frames. */
export type Cut = Required<Pick<Texture, 'slice' | 'columns' | 'rows' | 'margin' | 'spacing'>>;

export const DEFAULT_CUT: Cut = { slice: 'grid', columns: 1, rows: 1, margin: 0, spacing: 0 };

export function cutOf(texture: Texture): Cut {
  const { slice, columns, rows, margin, spacing } = { ...DEFAULT_CUT, ...texture };
  return { slice, columns, rows, margin, spacing };
}
