import { decodeUtf8File } from '../document/utf8-file';
import { diskKey, nameOf, stemOf } from '../file-names';
import type { RgbaImage } from '../image';
import { InputError } from '../input-error';
import { quote } from '../messages';
import type { AtlasFiles, ReadFrames } from './atlas-files';
import { assembleFrames, joinListings } from './formats/assemble';
import type { Listing } from './formats/format';
import { checkCount } from './formats/limits';
import { animationFileName, readPhaserAnimations } from './formats/phaser';
import { readListing } from './formats/read-listing';

const PAGE_EXTENSIONS = ['.png', '.webp', '.jpg', '.jpeg'];

/** Reads an atlas in any format, with its other pages. */
export async function readAtlas(store: AtlasFiles, path: string): Promise<ReadFrames> {
  const first = store.absolute(path);
  const listings = await readListings(store, first);
  const files = [...listings.keys()];
  const warnings: string[] = [];
  const images: RgbaImage[] = [];
  let pixels = 0;
  for (const [file, { pages }] of listings) {
    for (const { image: named } of pages) {
      await store.naming(file, async () => {
        const found = await findPage(store, file, named, pages.length === 1, warnings);
        const image = await store.readImage(found);
        checkCount(images.push(image), 'pages');
        checkCount((pixels += image.width * image.height), 'pixels in its pages');
        files.push(found);
      });
    }
  }
  let listing = joinListings([...listings.values()]);
  const animationFile = listings.get(first)?.hasAnimationFile
    ? await store.findBeside(path, [animationFileName(stemOf(store.nameOf(path))), 'animations.json'])
    : undefined;
  if (animationFile) {
    listing = await withPhaserAnimations(store, listing, animationFile, warnings);
    files.push(animationFile);
  }
  const set = await store.naming(path, async () => assembleFrames(listing, images));
  return { ...set, warnings: [...warnings, ...set.warnings], files };
}

/** The file and those that it links to, by path. */
async function readListings(store: AtlasFiles, first: string): Promise<Map<string, Listing>> {
  const listings = new Map<string, Listing>();
  const paths = new Set([first]);
  for (const path of paths) {
    await store.naming(path, async () => {
      const listing = readListing(await store.readData(path));
      listings.set(path, listing);
      for (const named of new Set(listing.related)) {
        const found = await findNamed(store, path, named);
        if (!found) throw new InputError(`its other page ${quote(named)} is missing`);
        // On a disk that ignores case, a link back to the first file may spell it another way.
        if (diskKey(found) !== diskKey(first)) checkCount(paths.add(found).size, 'pages');
      }
    });
  }
  return listings;
}

/** Where `file` says, or else beside it: tools write the folders of the machine that they ran on. */
async function findNamed(store: AtlasFiles, file: string, named: string): Promise<string | undefined> {
  return (await store.find(file, named)) ?? store.findBeside(file, [nameOf(named)]);
}

async function findPage(
  store: AtlasFiles,
  file: string,
  named: string | undefined,
  isOnlyPage: boolean,
  warnings: string[],
): Promise<string> {
  const found = named && (await findNamed(store, file, named));
  if (found) return found;
  const ownNames = PAGE_EXTENSIONS.map((extension) => stemOf(store.nameOf(file)) + extension);
  // Of several pages, there is no telling which one that image would be.
  const standIn = isOnlyPage ? await store.findBeside(file, ownNames) : undefined;
  if (!standIn) throw new InputError(`its page image ${quote(named || ownNames[0])} is missing`);
  if (named)
    warnings.push(`The page image ${quote(named)} is missing, so ${quote(store.nameOf(standIn))} is used.`);
  return standIn;
}

/** A game's animation file may serve several atlases, so it counts only where it fits this one. */
async function withPhaserAnimations(
  store: AtlasFiles,
  listing: Listing,
  file: string,
  warnings: string[],
): Promise<Listing> {
  const names = new Set<string | number>(listing.regions.map(({ name }) => name));
  try {
    const all = await store.naming(file, async () =>
      readPhaserAnimations(decodeUtf8File(await store.readData(file))),
    );
    const animations = all.filter(({ frames }) => frames.some((frame) => names.has(frame)));
    return all.length > 0 && animations.length === 0 ? listing : { ...listing, animations };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    warnings.push(`No animations are read from ${error.message}.`);
    return listing;
  }
}
