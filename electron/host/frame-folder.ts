import { readdir } from 'node:fs/promises';
import { basename, join, parse } from 'node:path';
import type { Frame, FrameSet } from '#shared/atlas/frame-set';
import { LIMITS } from '#shared/document/limits';
import { isImageName } from '#shared/image';
import { InputError } from '#shared/input-error';
import { namingFile } from './files';
import { naturalOrder } from './paths';
import { readImage } from './textures';

/** As many as the largest single image has. */
const MAX_PIXELS = LIMITS.imageSidePx ** 2;

/** The names of the images directly in `folder`, 2 before 10. Hidden files are left out. */
export async function listFrameFiles(folder: string): Promise<string[]> {
  const entries = await namingFile(folder, () => readdir(folder, { withFileTypes: true }));
  return entries
    .filter((entry) => !entry.isDirectory() && !entry.name.startsWith('.') && isImageName(entry.name))
    .map(({ name }) => name)
    .sort()
    .sort(naturalOrder);
}

/** A frame for each image, named after its file, and one animation through them all, named after the folder. */
export async function readFrameFolder(folder: string): Promise<FrameSet & { files: string[] }> {
  const names = await listFrameFiles(folder);
  if (names.length === 0) throw new InputError(`${folder}: there is no image in this folder`);
  if (names.length > LIMITS.frames) {
    throw new InputError(`${folder}: it holds ${names.length} images, and the limit is ${LIMITS.frames}`);
  }
  const stems = names.map((name) => parse(name).name);
  const stemsDiffer = new Set(stems).size === stems.length;

  const frames: Frame[] = [];
  let pixels = 0;
  for (const name of names) {
    const image = await readImage(join(folder, name));
    pixels += image.width * image.height;
    if (pixels > MAX_PIXELS) {
      throw new InputError(`${folder}: its images have more than ${MAX_PIXELS} pixels between them`);
    }
    frames.push({ name: stemsDiffer ? parse(name).name : name, image });
  }
  return {
    frames,
    animations: [{ name: basename(folder), frames: [...frames.keys()] }],
    warnings: [],
    files: names.map((name) => join(folder, name)),
  };
}
