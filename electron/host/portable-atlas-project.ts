import { dirname } from 'node:path';
import { readAtlasProject } from '#shared/atlas/project/project';
import { decodeEffectText } from '#shared/document/read';
import { writeDocument } from '#shared/document/write';
import { InputError } from '#shared/input-error';
import type { CarriedFile } from '#shared/library-api';
import { present } from '#shared/lookup';
import { isInside, portableRelative } from './paths';
import { resolveTexturePath } from './textures';

/**
 * A `.sparkatlas` file and its sources, as they lie below the nearest folder that holds them all.
 * `read` has their bytes, by path.
 */
export function portableAtlasProject(
  path: string,
  read: ReadonlyMap<string, Uint8Array>,
): { entry: string; files: CarriedFile[] } {
  const folder = dirname(path);
  const text = decodeEffectText(present(read.get(path), 'the atlas file'));
  const project = readAtlasProject(text);
  // An absolute path would still lead to the original.
  const frames = project.frames.map((frame) => ({
    ...frame,
    file: portableRelative(folder, resolveTexturePath(folder, frame.file)),
  }));
  const written = new Map(read).set(path, Buffer.from(writeDocument({ ...project, frames }, text)));
  const root = folderHolding([...read.keys()], folder);
  return {
    entry: portableRelative(root, path),
    files: [...written].map(([file, bytes]) => ({ path: portableRelative(root, file), bytes })),
  };
}

function folderHolding(paths: readonly string[], folder: string): string {
  if (paths.every((path) => isInside(folder, path))) return folder;
  if (dirname(folder) === folder) throw new InputError('its sources are on more than one drive');
  return folderHolding(paths, dirname(folder));
}
