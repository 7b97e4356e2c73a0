import { dirname } from 'node:path';
import type { FrameSet } from '#shared/atlas/frame-set';
import { PLACEHOLDER_IMAGE } from '#shared/atlas/placeholder';
import { readAtlasProject } from '#shared/atlas/project/project';
import { findFrames, projectFrameSet } from '#shared/atlas/project/resolve';
import { type LoadedSource, type Source, sourcesOf } from '#shared/atlas/project/sources';
import { sliceGrid, sliceIslands } from '#shared/atlas/slice';
import { LIMITS } from '#shared/document/limits';
import { InputError } from '#shared/input-error';
import { namingFile, readTextFile } from './files';
import { readImage, resolveTexturePath } from './textures';

/** A short file could otherwise ask for more memory than there is. */
const MAX_PIXELS = 4 * LIMITS.imageSidePx ** 2;

type ReadFrames = FrameSet & { files: string[] };

export async function readSource(path: string, as: Source['as']): Promise<ReadFrames> {
  if (as === 'atlas') return (await import('./atlas-files')).readAtlasFile(path);
  const image = await readImage(path);
  const frames = await namingFile(path, async () => {
    if (as === 'image') return [{ name: 'image', image }];
    return as === 'islands' ? sliceIslands(image) : sliceGrid(image, as);
  });
  return { frames, animations: [], warnings: [], files: [path] };
}

/** The frames of a `.sparkatlas` file. One whose source cannot be read is a placeholder, with a warning. */
export async function readAtlasProjectFile(path: string): Promise<ReadFrames> {
  const text = await readTextFile(path);
  const project = await namingFile(path, async () => {
    const read = readAtlasProject(text);
    if (read.frames.length === 0) throw new InputError('this atlas has no frames yet');
    return read;
  });
  const files = new Set([path]);
  const sources = new Map<string, LoadedSource>();
  let pixels = 0;
  for (const [key, { file, as }] of sourcesOf(project.frames)) {
    try {
      const sourcePath = resolveTexturePath(dirname(path), file);
      // Listed even if it is missing, so that its return is noticed.
      files.add(sourcePath);
      const set = await readSource(sourcePath, as);
      for (const each of set.files) files.add(each);
      sources.set(key, set);
      for (const { image } of set.frames) pixels += image.width * image.height;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      sources.set(key, { problem: error.message });
    }
    if (pixels > MAX_PIXELS) {
      throw new InputError(`${path}: its sources have more than ${MAX_PIXELS} pixels between them`);
    }
  }
  const set = projectFrameSet(project, findFrames(project.frames, sources), PLACEHOLDER_IMAGE);
  return {
    ...set,
    isIncomplete: set.frames.some(({ image }) => image === PLACEHOLDER_IMAGE),
    files: [...files],
  };
}
