import { stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { isAtlasName } from '#shared/atlas/formats/extensions';
import { type FrameSet, frameSetOf } from '#shared/atlas/frame-set';
import { ATLAS_EXTENSION } from '#shared/atlas/project/project';
import { isAtlasFile } from '#shared/document/texture-file';
import { readAtlasProjectFile } from './atlas-project';
import { namingFile } from './files';
import { readFrameFolder } from './frame-folder';
import { hasExtension } from './paths';
import { readImage, resolveTexturePath } from './textures';

export interface LoadedFrameSet extends FrameSet {
  /** All that was read to make it. */
  readonly files: string[];
}

/** The one place that turns a path into frames. */
export async function loadFrameSet(path: string): Promise<LoadedFrameSet> {
  if ((await namingFile(path, () => stat(path))).isDirectory()) return readFrameFolder(path);
  if (hasExtension(path, ATLAS_EXTENSION)) return readAtlasProjectFile(path);
  if (isAtlasName(path)) return (await import('./atlas-files')).readAtlasFile(path);
  return { ...frameSetOf(await readImage(path)), files: [path] };
}

/** The frames that the effect at `effectPath` means by `file`. */
export async function loadTexture(effectPath: string, file: string): Promise<LoadedFrameSet> {
  return loadFrameSet(resolveTexturePath(dirname(effectPath), file));
}

/** What else to watch while `path` cannot be loaded. An atlas's pages are not known then, so any file beside it may be one. */
export const pathsHopedFor = (path: string): string[] => (isAtlasFile(path) ? [dirname(path)] : []);
