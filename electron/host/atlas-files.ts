import type { ReadFrames } from '#shared/atlas/atlas-files';
import { readAtlas } from '#shared/atlas/read-atlas';
import { DISK } from './disk';

/** Reads an atlas in any format, with its other pages. */
export const readAtlasFile = (path: string): Promise<ReadFrames> => readAtlas(DISK, path);
