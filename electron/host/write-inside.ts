import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { InputError } from '#shared/input-error';
import { namingFile, writeFileAtomically } from './files';
import { isInside } from './paths';

/** Writes below `folder` and nowhere else, whatever `relativePath` says and whatever links lie on the way. */
export async function writeInside(folder: string, relativePath: string, bytes: Uint8Array): Promise<void> {
  await writeFileAtomically(await pathInside(folder, relativePath), bytes);
}

export function pathInside(folder: string, relativePath: string): Promise<string> {
  const path = resolve(folder, relativePath);
  return namingFile(path, async () => {
    if (isInside(followLinks(folder), dirname(followLinks(path)))) return path;
    throw new InputError(`this is outside the folder ${folder}`);
  });
}

/** `realpath` for a path whose last parts may not exist yet. */
function followLinks(path: string): string {
  const parent = dirname(path);
  if (existsSync(path) || parent === path) return realpathSync.native(path);
  return join(followLinks(parent), basename(path));
}
