import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { spellingsOf } from '#shared/file-names';

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** No real path is longer, and each level costs a look at the disk. */
const LONGEST_PATH = 4096;

/**
 * A path that was typed on Windows or a Mac may differ from its file in case or in how accents are spelt, and still
 * work there. This gives the one file that it can mean, or else `path` itself.
 */
export function speltOnDisk(path: string): string {
  if (existsSync(path) || dirname(path) === path || path.length > LONGEST_PATH) return path;
  const folder = speltOnDisk(dirname(path));
  const [only, other] = spellingsOf(basename(path), namesIn(folder));
  return only === undefined || other !== undefined ? path : join(folder, only);
}
