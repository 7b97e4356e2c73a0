import * as z from 'zod';
import { LIMITS } from '../../document/limits';
import type { FrameSet } from '../frame-set';

export interface SheetGrid {
  columns: number;
  rows: number;
  margin?: number;
  spacing?: number;
}

/** Where one frame's pixels are: an image, a named frame of another atlas, or a cell of a sliced sheet. */
export interface FrameOrigin {
  /** Relative to the atlas file. */
  file: string;
  frame?: string;
  slice?: SheetGrid | 'islands';
  /** Counted from 0, in reading order. */
  cell?: number;
}

/** A file, and how to make frames of it. Many frames share one. */
export interface Source {
  readonly file: string;
  readonly as: 'image' | 'atlas' | 'islands' | SheetGrid;
}

/** A source's frames, or why it cannot be read. */
export type LoadedSource = FrameSet | { readonly problem: string };

const file = z.string().min(1);
const count = z.int().min(1).max(LIMITS.frames);
const gapPx = z.int().min(0).max(LIMITS.imageSidePx).optional();
const grid = z.object({ columns: count, rows: count, margin: gapPx, spacing: gapPx });

export const originShape = {
  file,
  frame: z.string().optional(),
  slice: z.union([grid, z.literal('islands')]).optional(),
  cell: z.int().nonnegative().optional(),
};

export const sourceSchema = z.object({ file, as: z.union([z.enum(['image', 'atlas', 'islands']), grid]) });

export const sourceOf = ({ file, frame, slice }: FrameOrigin): Source => ({
  file,
  as: frame === undefined ? (slice ?? 'image') : 'atlas',
});

export const sourceKey = ({ file, as }: Source): string =>
  JSON.stringify([
    file,
    typeof as === 'string' ? as : [as.columns, as.rows, as.margin ?? 0, as.spacing ?? 0],
  ]);

/** Each once, by `sourceKey`. */
export const sourcesOf = (origins: readonly FrameOrigin[]): Map<string, Source> =>
  new Map(origins.map(sourceOf).map((source) => [sourceKey(source), source]));

/** The origin of the frame that `source` gives at `index`, under `name`. */
export function originIn({ file, as }: Source, name: string, index: number): FrameOrigin {
  if (as === 'image') return { file };
  return as === 'atlas' ? { file, frame: name } : { file, slice: as, cell: index };
}
