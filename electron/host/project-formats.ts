import { ATLAS_EXTENSION, type AtlasProject, readAtlasProject } from '#shared/atlas/project/project';
import { type Pack, PACK_EXTENSION, readPack } from '#shared/pack/pack';
import type { ProjectFormat } from './open-project';
import { hasExtension } from './paths';

export const ATLAS_FORMAT: ProjectFormat<AtlasProject> = {
  noun: 'atlas',
  extension: ATLAS_EXTENSION,
  read: readAtlasProject,
  members: ({ frames }) => frames,
};

export const PACK_FORMAT: ProjectFormat<Pack> = {
  noun: 'pack',
  extension: PACK_EXTENSION,
  read: readPack,
  members: ({ effects }) => effects,
};

/** Any other file is taken for an effect. */
export const projectFormatOf = (path: string): ProjectFormat<object> | undefined =>
  [ATLAS_FORMAT, PACK_FORMAT].find(({ extension }) => hasExtension(path, extension));
