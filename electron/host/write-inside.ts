import { lstatSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { InputError } from '#shared/input-error';
import { namingFile, writeFileAtomically } from './files';
import { isInside } from './paths';

/** Writes below `folder` and nowhere else, whatever `relativePath` says and whatever links lie on the way. */
export async function writeInside(folder: string, relativePath: string, bytes: Uint8Array): Promise<void> {
  await writeFileAtomically(await pathInside(folder, relativePath), bytes);
}

/** Refuses any link below `folder`: one that stays inside can still turn a write or a removal on other files. */
export function pathInside(folder: string, relativePath: string): Promise<string> {
  const path = resolve(folder, relativePath);
  return namingFile(path, async () => {
    const way = relative(folder, path);
    if (way === '' || !isInside(folder, path)) throw new InputError(`this is outside the folder ${folder}`);
    const link = firstLink(resolve(folder), way.split(sep));
    if (link === undefined) return path;
    throw new InputError(
      `${link === path ? 'this' : link} is a link, and could lead outside the folder ${folder}`,
    );
  });
}

function firstLink(folder: string, [name, ...rest]: readonly string[]): string | undefined {
  if (name === undefined) return undefined;
  const path = join(folder, name);
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (stats?.isSymbolicLink()) return path;
  return stats?.isDirectory() ? firstLink(path, rest) : undefined;
}
