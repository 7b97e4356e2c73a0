import { existsSync, lstatSync, statSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import { isAtlasName } from '#shared/atlas/formats/extensions';
import { ATLAS_EXTENSION, readAtlasProject } from '#shared/atlas/project/project';
import { sourceOf } from '#shared/atlas/project/sources';
import { writeDocument } from '#shared/document/write';
import { diskKey } from '#shared/file-names';
import type { CarriedFile } from '#shared/library-api';
import { readSource } from './atlas-project';
import { pathInside, writeInside } from './write-inside';
import { namingFile, readLimitedFile, readTextFile } from './files';
import { listFrameFiles } from './frame-folder';
import { loadFrameSet } from './frame-sets';
import { hasExtension, portableRelative } from './paths';
import { MAX_IMAGE_FILE_BYTES, resolveTexturePath } from './textures';

export const TEXTURES_FOLDER = 'textures';
/** For where the usual one is a link, which is never written through. */
const SPARE_TEXTURES_FOLDER = 'copied-textures';

/** Apart from the copies, so that another effect's image of that name is never taken for it. */
export const missingTexturePath = (name: string): string => `${TEXTURES_FOLDER}/missing/${name}`;

/** A texture with all that it needs, as one file or one folder, which works wherever it is written. */
export interface TextureCopy {
  /** The file or folder that an effect refers to. */
  readonly entry: string;
  readonly files: readonly CarriedFile[];
}

const readBytes = (path: string): Promise<Buffer> =>
  namingFile(path, () => readLimitedFile(path, MAX_IMAGE_FILE_BYTES));

/** The file or folder that holds all of a copy. */
const rootOf = ({ entry }: TextureCopy): string => entry.replace(/\/.*/s, '');

function moved({ entry, files }: TextureCopy, move: (path: string) => string): TextureCopy {
  return { entry: move(entry), files: files.map(({ path, bytes }) => ({ path: move(path), bytes })) };
}

/** Rejects if the texture cannot be loaded. */
export async function copyOfTexture(path: string): Promise<TextureCopy> {
  if (hasExtension(path, ATLAS_EXTENSION)) return copyOfAtlasProject(path);
  return copyOfFiles(path, (await loadFrameSet(path)).files);
}

/** `paths` are all that was read for the image, folder or atlas at `path`. */
async function copyOfFiles(path: string, paths: readonly string[]): Promise<TextureCopy> {
  const read = new Map<string, Buffer>();
  for (const file of paths) read.set(file, await readBytes(file));
  const { base: entry, dir, name } = parse(path);
  if (!isAtlasName(path) || !read.has(path)) {
    return { entry, files: [...read].map(([file, bytes]) => ({ path: portableRelative(dir, file), bytes })) };
  }
  const { portableAtlasFiles } = await import('./portable-atlas');
  // A folder of its own, since an atlas also finds files by what they are called.
  const files = await namingFile(path, async () => portableAtlasFiles(dir, read));
  return moved({ entry, files }, (file) => `${name}/${file}`);
}

/** A folder that holds the file and its sources, which the file is rewritten to name. */
async function copyOfAtlasProject(path: string): Promise<TextureCopy> {
  const text = await readTextFile(path);
  const project = await namingFile(path, async () => readAtlasProject(text));
  const { base, name } = parse(path);
  const copies = new Map<string, TextureCopy>();
  const taken = new Set([diskKey(base)]);
  const frames = [];
  for (const frame of project.frames) {
    const source = resolveTexturePath(dirname(path), frame.file);
    let copy = copies.get(source);
    if (!copy) {
      const first = await copyOfFiles(source, (await readSource(source, sourceOf(frame).as)).files);
      copy = first;
      for (let attempt = 2; taken.has(diskKey(rootOf(copy))); attempt++) copy = renamed(first, attempt);
      taken.add(diskKey(rootOf(copy)));
      copies.set(source, copy);
    }
    frames.push({ ...frame, file: copy.entry });
  }
  const own = { path: base, bytes: Buffer.from(writeDocument({ ...project, frames }, text)) };
  const files = [own, ...[...copies.values()].flatMap((copy) => copy.files)];
  return moved({ entry: base, files }, (file) => `${name}/${file}`);
}

/** The copy under its `attempt`th name. A folder of frames keeps its own, which is its animation's. */
function renamed(copy: TextureCopy, attempt: number): TextureCopy {
  if (attempt === 1) return copy;
  const root = rootOf(copy);
  if (root !== copy.entry) return moved(copy, (path) => `${root}-${attempt}${path.slice(root.length)}`);
  if (copy.files[0]?.path !== root) return moved(copy, (path) => `${root}-${attempt}/${path}`);
  const { name, ext } = parse(root);
  return moved(copy, () => `${name}-${attempt}${ext}`);
}

/** Writes it among the textures of the effect in `folder`, and gives its path. No file is ever replaced. */
export async function writeTextureCopy(folder: string, copy: TextureCopy): Promise<string> {
  const usual = join(folder, TEXTURES_FOLDER);
  const isLinked = existsSync(usual) && lstatSync(usual).isSymbolicLink();
  const textures = await pathInside(folder, isLinked ? SPARE_TEXTURES_FOLDER : TEXTURES_FOLDER);
  for (let attempt = 1; ; attempt++) {
    const candidate = renamed(copy, attempt);
    if (!existsSync(join(textures, rootOf(candidate)))) {
      for (const { path, bytes } of candidate.files) await writeInside(textures, path, bytes);
    } else if (!(await isAlreadyIn(textures, candidate))) {
      continue;
    }
    return join(textures, candidate.entry);
  }
}

async function isAlreadyIn(folder: string, { entry, files }: TextureCopy): Promise<boolean> {
  for (const { path, bytes } of files) {
    const place = join(folder, path);
    if (!existsSync(place) || !statSync(place).isFile() || !(await readBytes(place)).equals(bytes))
      return false;
  }
  // One image more in a folder of frames is another animation.
  const place = join(folder, entry);
  return !statSync(place).isDirectory() || (await listFrameFiles(place)).length === files.length;
}
