import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import type { AtlasFiles } from '#shared/atlas/atlas-files';
import { LIMITS } from '#shared/document/limits';
import { spellingsOf } from '#shared/file-names';
import { namingFile, readLimitedFile } from './files';
import { isNetworkPath, readImage, resolveTexturePath } from './textures';

export const DISK: AtlasFiles = {
  absolute: resolve,
  nameOf: basename,
  resolve: (file, named) => resolveTexturePath(dirname(file), named),
  async find(file, named) {
    const path = isNetworkPath(named) ? undefined : DISK.resolve(file, named);
    return path && existsSync(path) ? path : undefined;
  },
  /** In any mix of cases. */
  async findBeside(file, names) {
    const folder = dirname(resolve(file));
    const entries = (await readdir(folder)).sort();
    const [found] = names.flatMap((name) => spellingsOf(name, entries));
    return found && join(folder, found);
  },
  readData: (path) => readLimitedFile(path, LIMITS.fileBytes),
  readImage,
  naming: namingFile,
};
