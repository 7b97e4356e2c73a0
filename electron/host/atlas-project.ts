import type { ReadFrames } from '#shared/atlas/atlas-files';
import { readProjectFrames, readSourceFrames } from '#shared/atlas/project/read-frames';
import type { Source } from '#shared/atlas/project/sources';
import { DISK } from './disk';

export const readSource = (path: string, as: Source['as']): Promise<ReadFrames> =>
  readSourceFrames(DISK, path, as);

/** The frames of a `.sparkatlas` file. */
export const readAtlasProjectFile = (path: string): Promise<ReadFrames> => readProjectFrames(DISK, path);
