import type { Dirent } from 'node:fs';
import { readdir, realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { LIMITS } from '#shared/document/limits';
import { unlessRefused } from '#shared/input-error';
import { namingFile } from '../files';
import { isInside } from '../paths';

/** The files in a folder and below it. Nothing else is read on a stranger's word. */
export interface SourceTree {
  readonly root: string;
  /** Relative, with forward slashes, the shallowest first. */
  readonly paths: readonly string[];
  /** False if there were more than an import looks through. */
  readonly isWhole: boolean;
}

const isPassedOver = ({ name }: Dirent): boolean => name.startsWith('.') || name === 'node_modules';

async function linksToFileIn(root: string, link: string): Promise<boolean> {
  const target = await realpath(link).catch(() => undefined);
  return target !== undefined && isInside(await realpath(root), target) && (await stat(target)).isFile();
}

/** Leaves out hidden files, links to folders, and links that lead outside. */
export async function listSourceTree(root: string): Promise<SourceTree> {
  const paths: string[] = [];
  const folders = [''];
  for (const folder of folders) {
    if (paths.length + folders.length > LIMITS.importEntries) return { root, paths, isWhole: false };
    const reading = namingFile(root, () => readdir(join(root, folder), { withFileTypes: true }));
    const entries = (await (folder === '' ? reading : unlessRefused(reading))) ?? [];
    for (const entry of entries
      .filter((each) => !isPassedOver(each))
      .sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const path = folder + entry.name;
      if (entry.isDirectory()) folders.push(`${path}/`);
      else if (entry.isFile() || (await linksToFileIn(root, join(root, path)))) paths.push(path);
    }
  }
  return { root, paths, isWhole: true };
}
