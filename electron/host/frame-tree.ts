import { readdir } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { checkCount } from '#shared/atlas/formats/limits';
import type { Frame } from '#shared/atlas/frame-set';
import { namingFile } from './files';
import { listFrameFiles } from './frame-folder';
import { readImage } from './textures';

/** The images in `folder` and below it, with forward slashes. Hidden folders and links to folders are left out. */
export async function listFrameTree(folder: string): Promise<string[]> {
  const paths = await listFrameFiles(folder);
  const entries = await namingFile(folder, () => readdir(folder, { withFileTypes: true }));
  const children = entries.filter((entry) => entry.isDirectory() && !entry.name.startsWith('.'));
  for (const child of children.map(({ name }) => name).sort()) {
    for (const path of await listFrameTree(join(folder, child))) paths.push(`${child}/${path}`);
  }
  return paths;
}

/** Each frame is named by its path. Two that differ only in their extensions keep them in any case. */
export async function readFrameTree(
  folder: string,
  paths: readonly string[],
  keepsExtensions: boolean,
): Promise<Frame[]> {
  const stemOf = (path: string): string => path.slice(0, path.length - posix.extname(path).length);
  const counts = new Map<string, number>();
  for (const stem of paths.map(stemOf)) counts.set(stem, (counts.get(stem) ?? 0) + 1);
  await namingFile(folder, async () => checkCount(paths.length, 'frames'));
  const frames: Frame[] = [];
  let pixels = 0;
  for (const path of paths) {
    const image = await readImage(join(folder, path));
    await namingFile(folder, async () =>
      checkCount((pixels += image.width * image.height), 'pixels in its frames'),
    );
    const name = keepsExtensions || counts.get(stemOf(path)) !== 1 ? path : stemOf(path);
    // A Mac spells accents in file names another way.
    frames.push({ name: name.normalize(), image });
  }
  return frames;
}
