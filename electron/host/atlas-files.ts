import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { basename, dirname, join, parse, resolve } from 'node:path';
import { assembleFrames, joinListings } from '#shared/atlas/formats/assemble';
import type { Listing } from '#shared/atlas/formats/format';
import { checkCount } from '#shared/atlas/formats/limits';
import { animationFileName, readPhaserAnimations } from '#shared/atlas/formats/phaser';
import { readListing } from '#shared/atlas/formats/read-listing';
import type { FrameSet } from '#shared/atlas/frame-set';
import { LIMITS } from '#shared/document/limits';
import type { RgbaImage } from '#shared/image';
import { InputError } from '#shared/input-error';
import { quote } from '#shared/messages';
import { namingFile, readLimitedFile, readTextFile } from './files';
import { isNetworkPath, readImage, resolveTexturePath } from './textures';

const PAGE_EXTENSIONS = ['.png', '.webp', '.jpg', '.jpeg'];

/** Reads an atlas in any format, with its other pages. `files` are all that it read. */
export async function readAtlasFile(path: string): Promise<FrameSet & { files: string[] }> {
  const listings = await readListings(resolve(path));
  const files = [...listings.keys()];
  const warnings: string[] = [];
  const images: RgbaImage[] = [];
  let pixels = 0;
  for (const [file, { pages }] of listings) {
    for (const { image: named } of pages) {
      await namingFile(file, async () => {
        const found = await findPage(file, named, pages.length === 1, warnings);
        const image = await readImage(found);
        checkCount(images.push(image), 'pages');
        checkCount((pixels += image.width * image.height), 'pixels in its pages');
        files.push(found);
      });
    }
  }
  let listing = joinListings([...listings.values()]);
  const animationFile = listings.get(resolve(path))?.hasAnimationFile
    ? await findBeside(path, [animationFileName(parse(path).name), 'animations.json'])
    : undefined;
  if (animationFile) {
    listing = await withPhaserAnimations(listing, animationFile, warnings);
    files.push(animationFile);
  }
  const set = await namingFile(path, async () => assembleFrames(listing, images));
  return { ...set, warnings: [...warnings, ...set.warnings], files };
}

/** The file and those that it links to, by path. */
async function readListings(first: string): Promise<Map<string, Listing>> {
  const listings = new Map<string, Listing>();
  const paths = new Set([first]);
  for (const path of paths) {
    await namingFile(path, async () => {
      const listing = readListing(await readLimitedFile(path, LIMITS.fileBytes));
      listings.set(path, listing);
      for (const named of new Set(listing.related)) {
        const found = await findNamed(path, named);
        if (!found) throw new InputError(`its other page ${quote(named)} is missing`);
        // On a disk that ignores case, a link back to the first file may spell it another way.
        if (found.toLowerCase() !== first.toLowerCase()) checkCount(paths.add(found).size, 'pages');
      }
    });
  }
  return listings;
}

/** The first of `names` that lies beside `file`, in any mix of cases. */
async function findBeside(file: string, names: readonly string[]): Promise<string | undefined> {
  const folder = dirname(resolve(file));
  const entries = (await readdir(folder)).sort();
  const [found] = names.flatMap((name) =>
    entries.includes(name) ? name : entries.filter((entry) => entry.toLowerCase() === name.toLowerCase()),
  );
  return found && join(folder, found);
}

/** Where `file` says, or else beside it: tools write the folders of the machine that they ran on. */
async function findNamed(file: string, named: string): Promise<string | undefined> {
  const path = isNetworkPath(named) ? undefined : resolveTexturePath(dirname(file), named);
  if (path && existsSync(path)) return path;
  return findBeside(file, [basename(named.replaceAll('\\', '/'))]);
}

async function findPage(
  file: string,
  named: string | undefined,
  isOnlyPage: boolean,
  warnings: string[],
): Promise<string> {
  const found = named && (await findNamed(file, named));
  if (found) return found;
  const ownNames = PAGE_EXTENSIONS.map((extension) => parse(file).name + extension);
  // Of several pages, there is no telling which one that image would be.
  const standIn = isOnlyPage ? await findBeside(file, ownNames) : undefined;
  if (!standIn) throw new InputError(`its page image ${quote(named || ownNames[0])} is missing`);
  if (named)
    warnings.push(`The page image ${quote(named)} is missing, so ${quote(basename(standIn))} is used.`);
  return standIn;
}

/** A game's animation file may serve several atlases, so it counts only where it fits this one. */
async function withPhaserAnimations(listing: Listing, file: string, warnings: string[]): Promise<Listing> {
  const names = new Set<string | number>(listing.regions.map(({ name }) => name));
  try {
    const text = await readTextFile(file);
    const all = await namingFile(file, async () => readPhaserAnimations(text));
    const animations = all.filter(({ frames }) => frames.some((frame) => names.has(frame)));
    return all.length > 0 && animations.length === 0 ? listing : { ...listing, animations };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    warnings.push(`No animations are read from ${error.message}.`);
    return listing;
  }
}
