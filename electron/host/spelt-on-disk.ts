import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** Equal for names that differ only in letter case, or in whether their accents are composed. */
export const foldName = (name: string): string => name.normalize().toLowerCase();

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
  const name = basename(path);
  const names = namesIn(folder);
  const [only, other] = names.includes(name)
    ? [name]
    : names.filter((each) => foldName(each) === foldName(name));
  return only === undefined || other !== undefined ? path : join(folder, only);
}
