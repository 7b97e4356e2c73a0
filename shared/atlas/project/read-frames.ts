import { LIMITS } from '../../document/limits';
import { decodeUtf8File } from '../../document/utf8-file';
import { InputError } from '../../input-error';
import type { AtlasFiles, ReadFrames } from '../atlas-files';
import { PLACEHOLDER_IMAGE } from '../placeholder';
import { sliceGrid, sliceIslands } from '../slice';
import { readAtlasProject } from './project';
import { findFrames, projectFrameSet } from './resolve';
import { type LoadedSource, type Source, sourcesOf } from './sources';

/** A short file could otherwise ask for more memory than there is. */
const MAX_PIXELS = 4 * LIMITS.imageSidePx ** 2;

export async function readSourceFrames(
  store: AtlasFiles,
  path: string,
  as: Source['as'],
): Promise<ReadFrames> {
  if (as === 'atlas') return (await import('../read-atlas')).readAtlas(store, path);
  const image = await store.readImage(path);
  const frames = await store.naming(path, async () => {
    if (as === 'image') return [{ name: 'image', image }];
    return as === 'islands' ? sliceIslands(image) : sliceGrid(image, as);
  });
  return { frames, animations: [], warnings: [], files: [path] };
}

/** The frames of a `.sparkatlas` file. One whose source cannot be read is a placeholder, with a warning. */
export async function readProjectFrames(store: AtlasFiles, path: string): Promise<ReadFrames> {
  const project = await store.naming(path, async () => {
    const read = readAtlasProject(decodeUtf8File(await store.readData(path)));
    if (read.frames.length === 0) throw new InputError('this atlas has no frames yet');
    return read;
  });
  const files = new Set([path]);
  const sources = new Map<string, LoadedSource>();
  let pixels = 0;
  for (const [key, { file, as }] of sourcesOf(project.frames)) {
    try {
      const sourcePath = store.resolve(path, file);
      // Listed even if it is missing, so that its return is noticed.
      files.add(sourcePath);
      const set = await readSourceFrames(store, sourcePath, as);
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
