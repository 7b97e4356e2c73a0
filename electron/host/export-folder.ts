import { existsSync } from 'node:fs';
import { realpath, unlink } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import type { ExportFolder } from '#shared/bake/export-folder';
import { MANIFEST_PATH } from '#shared/bake/manifest';
import { framePath } from '#shared/bake/targets/frames';
import { InputError } from '#shared/input-error';
import { namingFile, readTextFile, writeFileAtomically } from './files';
import { isInside } from './paths';

export function exportFolderAt(folder: string): ExportFolder {
  const manifest = resolve(folder, MANIFEST_PATH);
  return {
    write: (path, bytes) => writeInside(folder, path, bytes),
    readManifest: async () => (existsSync(manifest) ? readTextFile(manifest) : undefined),
    removeLaterFrames: (clipName, frameCount) => removeLaterFrames(folder, clipName, frameCount),
  };
}

/** Writes below `folder` and nowhere else, whatever `relativePath` says and whatever links lie on the way. */
export async function writeInside(folder: string, relativePath: string, bytes: Uint8Array): Promise<void> {
  await writeFileAtomically(await pathInside(folder, relativePath), bytes);
}

/** An engine imports a folder of frames whole, so the tail of an earlier, longer export must not stay in it. */
export async function removeLaterFrames(folder: string, clipName: string, frameCount: number): Promise<void> {
  for (let index = frameCount; existsSync(resolve(folder, framePath(clipName, index))); index++) {
    const path = await pathInside(folder, framePath(clipName, index));
    await namingFile(path, () => unlink(path));
  }
}

function pathInside(folder: string, relativePath: string): Promise<string> {
  const path = resolve(folder, relativePath);
  return namingFile(path, async () => {
    if (isInside(await followLinks(folder), dirname(await followLinks(path)))) return path;
    throw new InputError(`this is outside the folder ${folder}`);
  });
}

/** `realpath` for a path whose last parts may not exist yet. */
async function followLinks(path: string): Promise<string> {
  const parent = dirname(path);
  if (existsSync(path) || parent === path) return realpath(path);
  return join(await followLinks(parent), basename(path));
}
