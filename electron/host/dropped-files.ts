import { existsSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { InputError } from '#shared/input-error';
import type { CarriedFile, DroppedTextures } from '#shared/library-api';
import { loadFrameSet } from './frame-sets';
import type { Locker } from './locker';
import { isInside } from './paths';
import { writeInside } from './write-inside';

/** A browser's drop gives bytes and no path, so they wait in the locker until the document is saved. */
export async function keepDropped(locker: Locker, files: readonly CarriedFile[]): Promise<string> {
  const folder = await locker.newFolder();
  for (const { path, bytes } of files) await writeInside(folder, path, bytes);
  return folder;
}

/** The files and folders that were dropped, as they are kept in `folder`. */
export function topPathsOf(folder: string, files: readonly CarriedFile[]): string[] {
  return [...new Set(files.map(({ path }) => join(folder, path.replace(/\/.*/s, ''))))];
}

export async function keepDroppedTextures(
  locker: Locker,
  files: readonly CarriedFile[],
): Promise<DroppedTextures> {
  return texturesAmong(topPathsOf(await keepDropped(locker, files), files));
}

/** An atlas's pages are part of it, and no textures of their own. */
export async function texturesAmong(paths: readonly string[]): Promise<DroppedTextures> {
  const filesOf = new Map<string, readonly string[]>();
  const problems: string[] = [];
  for (const path of paths) {
    try {
      const { files: read } = await loadFrameSet(path);
      // Saving could not copy an atlas that lacks a source.
      const missing = read.find((file) => !existsSync(file));
      if (missing) throw new InputError(`${path}: its source ${basename(missing)} is not among them`);
      filesOf.set(path, read);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(error.message.replaceAll(dirname(path) + sep, ''));
    }
  }
  // The data files of a multipack each read them all, and the first stands for the rest.
  for (const [path, read] of filesOf) {
    if (read.every((file) => file === path)) continue;
    for (const other of filesOf.keys()) {
      if (other !== path && read.some((file) => isInside(other, file))) filesOf.delete(other);
    }
  }
  return { paths: [...filesOf.keys()], problems };
}
