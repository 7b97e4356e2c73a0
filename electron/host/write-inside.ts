import { existsSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { InputError } from '#shared/input-error';
import { namingFile, writeFileAtomically } from './files';
import { isInside } from './paths';

/** Writes below `folder` and nowhere else, whatever `relativePath` says and whatever links lie on the way. */
export async function writeInside(folder: string, relativePath: string, bytes: Uint8Array): Promise<void> {
  const path = resolve(folder, relativePath);
  await namingFile(path, async () => {
    if (!isInside(await followLinks(folder), dirname(await followLinks(path)))) {
      throw new InputError(`this is outside the folder ${folder}`);
    }
  });
  await writeFileAtomically(path, bytes);
}

/** `realpath` for a path whose last parts may not exist yet. */
async function followLinks(path: string): Promise<string> {
  const parent = dirname(path);
  if (existsSync(path) || parent === path) return realpath(path);
  return join(await followLinks(parent), basename(path));
}
