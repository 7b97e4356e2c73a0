import { statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { AtlasFiles } from '#shared/atlas/atlas-files';
import { isAtlasName } from '#shared/atlas/formats/extensions';
import { readListing } from '#shared/atlas/formats/read-listing';
import type { Frame, FrameSet } from '#shared/atlas/frame-set';
import { readAtlas } from '#shared/atlas/read-atlas';
import { isAtlasFile } from '#shared/document/texture-file';
import { isImageName, type RgbaImage } from '#shared/image';
import { matchesOf, stepsBetween, titleOf } from '#shared/importers/match-name';
import { decodeTiff, isTiff } from '#shared/importers/tiff/index';
import { InputError, unlessRefused } from '#shared/input-error';
import { getOrInsert } from '#shared/lookup';
import { decodeImage } from '../decode-image';
import { DISK } from '../disk';
import { namingFile, readLimitedFile } from '../files';
import { loadFrameSet } from '../frame-sets';
import { portableRelative } from '../paths';
import { MAX_IMAGE_FILE_BYTES } from '../textures';
import type { SourceTree } from './source-tree';

/** Each is parsed to learn the names of its frames, and a folder of downloads may hold thousands. */
const MOST_ATLASES = 200;

const isImage = (name: string): boolean => isImageName(name) || /\.tiff?$/i.test(name);

export interface FoundImage {
  /** What to call its copy, with no extension. */
  readonly title: string;
  readonly image: RgbaImage;
  /** The file that it came as, if it had one of its own. */
  readonly bytes?: Uint8Array;
}

/** An image that the user gave, under its path or its frame's name. */
export type GivenImage = FoundImage & { readonly name: string };

export async function imageOfBytes(bytes: Uint8Array, title: string, name = ''): Promise<FoundImage> {
  // The studio reads no TIFF, so its copy is a PNG.
  if (isTiff(bytes)) return { title, image: await decodeTiff(bytes) };
  return { title, bytes, image: await decodeImage(Buffer.from(bytes), name) };
}

/** `shownAs` starts its errors. */
function imageAt(path: string, shownAs: string): Promise<FoundImage> {
  return namingFile(shownAs, async () =>
    imageOfBytes(await readLimitedFile(path, MAX_IMAGE_FILE_BYTES), titleOf(basename(path)), path),
  );
}

const imageOfFrame = ({ name, image }: Frame): GivenImage => ({ name, title: titleOf(name), image });

/** The image at `path`, or each frame of the atlas or the folder there. */
export async function readGivenImages(path: string): Promise<GivenImage[]> {
  const isFolder = await namingFile(path, async () => statSync(path).isDirectory());
  if (isFolder || isAtlasFile(path)) return (await loadFrameSet(path)).frames.map(imageOfFrame);
  return [{ ...(await imageAt(path, path)), name: path }];
}

/** The disk, less all that is not in the tree, since an atlas names its pages. */
function confinedTo({ root, paths }: SourceTree): AtlasFiles {
  const known = new Set(paths);
  const ifKnown = (path: string | undefined): string | undefined =>
    path !== undefined && known.has(portableRelative(root, path)) ? path : undefined;
  return {
    ...DISK,
    find: async (...args) => ifKnown(await DISK.find(...args)),
    findBeside: async (...args) => ifKnown(await DISK.findBeside(...args)),
  };
}

/** Finds the images that foreign effects name: among those that the user gave, and then under the source's folder. */
export class ImageFinder {
  readonly #listTree: () => Promise<SourceTree>;
  readonly #frameNames = new Map<string, Promise<string[] | undefined>>();
  readonly #atlases = new Map<string, Promise<FrameSet>>();
  #tree: Promise<SourceTree> | undefined;

  /** The tree is listed only if some effect names an image. */
  constructor(
    listTree: () => Promise<SourceTree>,
    readonly given: readonly GivenImage[],
    /** Then `given` is meant for that effect, whatever the images are called. */
    readonly isForOneEffect = false,
  ) {
    this.#listTree = listTree;
  }

  /** `folder` is that of the effect, within the tree. Rejects if the image is there and cannot be read. */
  async find(named: string, folder: string): Promise<FoundImage | undefined> {
    const given = bestOf(named, this.given);
    if (given) return given;
    const tree = await (this.#tree ??= this.#listTree());
    const [path] = matchesOf(named, tree.paths.filter(isImage), folder);
    if (path !== undefined) return imageAt(join(tree.root, path), path);
    return this.#findFrame(named, folder, tree);
  }

  isGiven(named: string): boolean {
    return bestOf(named, this.given) !== undefined;
  }

  /** Whether it lies in `folder` itself. */
  async isBeside(named: string, folder: string): Promise<boolean> {
    const { paths } = await (this.#tree ??= this.#listTree());
    const beside = paths.filter((path) => isImage(path) && stepsBetween(folder, path) === 0);
    return matchesOf(named, beside).length > 0;
  }

  async #findFrame(named: string, folder: string, tree: SourceTree): Promise<FoundImage | undefined> {
    const nearestFirst = tree.paths
      .filter(isAtlasName)
      .sort((a, b) => stepsBetween(folder, a) - stepsBetween(folder, b));
    for (const path of nearestFirst.slice(0, MOST_ATLASES)) {
      const file = resolve(tree.root, path);
      const names = await getOrInsert(this.#frameNames, path, () => unlessRefused(frameNamesIn(file)));
      if (matchesOf(named, names ?? []).length === 0) continue;
      const reading = getOrInsert(this.#atlases, path, () => readAtlas(confinedTo(tree), file));
      const { frames } = await reading.catch((error: Error) => {
        // The message goes into a note, which is no place for this machine's paths.
        throw error instanceof InputError ? new InputError(error.message.replace(file, path)) : error;
      });
      return bestOf(named, frames.map(imageOfFrame));
    }
    return undefined;
  }
}

function bestOf(named: string, images: readonly GivenImage[]): GivenImage | undefined {
  const [best] = matchesOf(
    named,
    images.map(({ name }) => name),
  );
  return images.find(({ name }) => name === best);
}

function frameNamesIn(path: string): Promise<string[]> {
  return namingFile(path, async () => readListing(await DISK.readData(path)).regions.map(({ name }) => name));
}
