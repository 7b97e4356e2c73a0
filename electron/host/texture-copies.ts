import { existsSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, dirname, join, parse } from 'node:path';
import type { CarriedFile } from '#shared/library-api';
import { writeInside } from './export-folder';
import { namingFile } from './files';
import { listFrameFiles } from './frame-folder';
import { loadFrameSet } from './frame-sets';
import { portableRelative } from './paths';

export const TEXTURES_FOLDER = 'textures';

/** A texture with all that it needs, which works wherever its files are written together. */
export interface TextureCopy {
  /** The name of the file or folder that an effect refers to. */
  readonly entry: string;
  readonly files: readonly CarriedFile[];
}

const readBytes = (path: string): Promise<Buffer> => namingFile(path, () => readFile(path));

/** Rejects if the texture cannot be loaded. */
export async function copyOfTexture(path: string): Promise<TextureCopy> {
  const files: CarriedFile[] = [];
  for (const file of new Set((await loadFrameSet(path)).files)) {
    files.push({ path: portableRelative(dirname(path), file), bytes: await readBytes(file) });
  }
  return { entry: basename(path), files };
}

/** The same copy under its `attempt`th name. Only a lone file is renamed: other files name each other. */
export function renamedCopy(copy: TextureCopy, attempt: number): TextureCopy {
  if (attempt === 1) return copy;
  const { name, ext } = parse(copy.entry);
  const isAlone = copy.files.every(({ path }) => path === copy.entry);
  const rename = (path: string): string =>
    isAlone ? `${name}-${attempt}${ext}` : `${name}-${attempt}/${path}`;
  return {
    entry: rename(copy.entry),
    files: copy.files.map(({ path, bytes }) => ({ path: rename(path), bytes })),
  };
}

/** Writes it among the textures of the effect in `folder`, and gives its path. No file is ever replaced. */
export async function writeTextureCopy(folder: string, copy: TextureCopy): Promise<string> {
  const textures = join(folder, TEXTURES_FOLDER);
  for (let attempt = 1; ; attempt++) {
    const renamed = renamedCopy(copy, attempt);
    if (!(await fitsIn(textures, renamed))) continue;
    for (const { path, bytes } of renamed.files) {
      if (!existsSync(join(textures, path))) await writeInside(textures, path, bytes);
    }
    return join(textures, renamed.entry);
  }
}

/** Whether each of its places is free, or holds the very same. */
async function fitsIn(folder: string, { entry, files }: TextureCopy): Promise<boolean> {
  for (const { path, bytes } of files) {
    const place = join(folder, path);
    if (!existsSync(place)) continue;
    if (!statSync(place).isFile() || !(await readBytes(place)).equals(bytes)) return false;
  }
  // One image more or less in a folder of frames is another animation, for this effect or for the one before it.
  const frames = join(folder, entry);
  if (files.some(({ path }) => path === entry) || !existsSync(frames)) return true;
  if (!statSync(frames).isDirectory()) return false;
  const names = await listFrameFiles(frames);
  return names.length === files.length && files.every(({ path }) => names.includes(basename(path)));
}
