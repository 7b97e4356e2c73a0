import type { Region } from '../../../atlas/atlas';
import { checkOnPage } from '../../../atlas/formats/check-regions';
import type { Listing } from '../../../atlas/formats/format';
import { checkCount } from '../../../atlas/formats/limits';
import { unpackAtlas } from '../../../atlas/unpack';
import { decodeUtf8File } from '../../../document/utf8-file';
import type { RgbaImage } from '../../../image';
import { InputError } from '../../../input-error';
import { quote } from '../../../messages';
import { decodePng } from '../../decode-png';
import type { ListedClip, ReadFile } from '../target';

/** A frame as a data file gives it. */
export interface FoundFrame {
  /** From the target's folder. */
  readonly image: string;
  readonly region: Region;
  /** The region's place is that of its bottom left corner, from the bottom left of the page. */
  readonly isFromBottom?: boolean;
}

/** For what a file that we wrote must hold, but may have lost since. */
export function expected<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw new InputError(`The exported files lack ${what}. Export them again.`);
  return value;
}

export const fileEnding = ({ files }: ListedClip, ending: string): string =>
  expected(
    files.find((path) => path.endsWith(ending)),
    `a ${ending} file`,
  );

export const readText = async (read: ReadFile, path: string): Promise<string> =>
  decodeUtf8File(await read(path));

/** Frames are given as a listing's animations give them: by name, or by index. */
export function findFrames({ pages, regions }: Listing, frames: readonly (string | number)[]): FoundFrame[] {
  const byName = new Map(regions.map((region) => [region.name, region]));
  return frames.map((frame) => {
    const region = expected(
      typeof frame === 'number' ? regions[frame] : byName.get(frame),
      `the frame ${quote(frame)}`,
    );
    return { region, image: expected(pages[region.page]?.image, 'the name of a page') };
  });
}

export const framesOfAnimation = (listing: Listing, name: string): FoundFrame[] =>
  findFrames(
    listing,
    expected(
      listing.animations?.find((animation) => animation.name === name),
      `the animation ${quote(name)}`,
    ).frames,
  );

export async function readPicture(read: ReadFile, path: string, mostPixels?: number): Promise<RgbaImage> {
  const png = await read(path);
  try {
    return decodePng(png, mostPixels);
  } catch (cause) {
    // Damaged or saved anew by another program, the cure is the same.
    throw new InputError(`${quote(path)} is not the PNG that was exported. Export it again.`, { cause });
  }
}

const pixelsOnceCut = (frames: readonly FoundFrame[]): number =>
  frames.reduce((sum, { region: { sourceSize } }) => sum + Math.abs(sourceSize[0] * sourceSize[1]), 0);

/** Untrimmed, and with their alpha as it is stored. One page is held at a time. */
export async function cutFrames(
  folder: string,
  layers: readonly (readonly FoundFrame[])[],
  read: ReadFile,
): Promise<RgbaImage[][]> {
  for (const frames of layers) checkCount(pixelsOnceCut(frames), 'pixels in its frames');
  const pictures = new Map<FoundFrame, RgbaImage | undefined>();
  for (const image of new Set(layers.flat().map((frame) => frame.image))) {
    const page = await readPicture(read, `${folder}/${image}`);
    const found = layers.flat().filter((frame) => frame.image === image);
    const regions = found.map(({ region, isFromBottom }): Region => {
      const [x, y] = region.at;
      return { ...region, page: 0, at: [x, isFromBottom ? page.height - y - region.size[1] : y] };
    });
    for (const region of regions) checkOnPage(region, page);
    const cut = unpackAtlas({ pages: [page], regions });
    found.forEach((frame, index) => pictures.set(frame, cut[index]?.image));
  }
  return layers.map((frames) => frames.flatMap((frame) => pictures.get(frame) ?? []));
}
