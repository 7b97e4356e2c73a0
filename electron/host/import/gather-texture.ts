import { imageSize } from 'image-size';
import { distinctNames } from '#shared/atlas/distinct-names';
import { writeAtlas } from '#shared/atlas/formats/index';
import type { Animation, Frame } from '#shared/atlas/frame-set';
import { DEFAULT_PACK_SETTINGS } from '#shared/atlas/pack-settings';
import { clipName } from '#shared/bake/clip';
import { encodePng } from '#shared/bake/png';
import { LIMITS } from '#shared/document/limits';
import { drawDot } from '#shared/engine/default-dot';
import type { RgbaImage } from '#shared/image';
import type { Origin, Picture } from '#shared/importers/importer';
import { titleOf } from '#shared/importers/match-name';
import { pictureAt } from '#shared/importers/picture-at';
import { InputError } from '#shared/input-error';
import { figure, listed, quote } from '#shared/messages';
import type { TextureCopy } from '../texture-copies';
import { type FoundImage, type ImageFinder, imageOfBytes } from './image-finder';

const MOST_CAUSES = 4;

/** What became of one texture. */
export interface Gathered {
  /** None if it is missing. */
  readonly copy?: TextureCopy;
  /** What its file is called, with no extension. */
  readonly title: string;
  /** If it is a single one. */
  readonly image?: RgbaImage;
  /** It is the given images, in place of those that the file names. */
  readonly isReplaced?: boolean;
  readonly warning?: string;
}

export interface Search {
  /** The texture's own. */
  readonly name: string;
  /** Of the effect's file. It names what no image does. */
  readonly stem: string;
  readonly finder: ImageFinder;
  /** Of the effect, within the finder's tree. */
  readonly folder: string;
  readonly isMask: boolean;
  /** The given images may take its place if it is missing. */
  readonly takesGiven: boolean;
}

/** The image, or a clause that says why there is none. */
async function fetchPicture(picture: Picture, search: Search): Promise<FoundImage | string> {
  const { name, finder, folder } = search;
  if ('damaged' in picture) return `its embedded image is damaged (${picture.damaged})`;
  if ('pixels' in picture) return { title: titleOf(name), image: picture.pixels };
  try {
    if ('bytes' in picture) return await imageOfBytes(picture.bytes, titleOf(name));
    return (await finder.find(picture.named, folder)) ?? `${quote(picture.named)} is not in its folder`;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if ('bytes' in picture) return fetchPicture({ damaged: error.message }, search);
    return `${quote(picture.named)} cannot be read (${error.message})`;
  }
}

function summary(causes: readonly string[]): string {
  const others = causes.length - MOST_CAUSES;
  return listed([...causes.slice(0, MOST_CAUSES), ...(others > 0 ? [`${figure(others)} more`] : [])]);
}

function missing({ name, isMask }: Search, title: string, causes: readonly string[]): Gathered {
  const [role, standIn] = isMask ? ['mask', 'A single point'] : ['texture', 'The default dot'];
  const cause = summary(causes) || 'the file names no image';
  const warning = `The ${role} ${quote(name)} is missing: ${cause}. ${standIn} stands in until it is relinked.`;
  return { title: clipName(title), warning };
}

/** A file keeps its bytes, under the extension that those call for. */
function copyOfImage({ title, image, bytes }: FoundImage): Gathered {
  const extension = bytes ? extensionOf(bytes) : 'png';
  const entry = `${clipName(title)}.${extension}`;
  const files = [{ path: entry, bytes: bytes ?? encodePng(image) }];
  return { title, copy: { entry, files }, image };
}

function extensionOf(decodable: Uint8Array): string {
  const isBitmap = [0x89, 0xff, 0x52].includes(decodable[0] ?? 0);
  return (isBitmap && imageSize(decodable).type) || 'svg';
}

/** An atlas keeps the frames' names and animations, which the effect uses. */
function copyOfFrames(search: Search, frames: Frame[], animations: Animation[]): Gathered {
  const title = clipName(search.stem);
  const settings = { ...DEFAULT_PACK_SETTINGS, maxSize: [LIMITS.imageSidePx, LIMITS.imageSidePx] as const };
  try {
    const { files } = writeAtlas({ frames, animations }, settings, 'json-hash', title);
    const moved = files.map(({ path, bytes }) => ({ path: `${title}/${path}`, bytes }));
    const entry = moved.find(({ path }) => path.endsWith('.json'))?.path ?? '';
    return { title, copy: { entry, files: moved } };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return missing(search, title, [`its frames cannot be packed (${error.message})`]);
  }
}

/** A given image comes first. One that only shares its name with the one meant counts less than one that the file holds. */
async function gatherImage(pictures: readonly Picture[], search: Search): Promise<Gathered> {
  const isEmbedded = (picture: Picture): boolean => !('named' in picture);
  const sure: Picture[] = [];
  for (const picture of pictures) {
    if (!('named' in picture) || !pictures.some(isEmbedded)) sure.push(picture);
    else if (search.finder.isGiven(picture.named)) sure.unshift(picture);
    else if (await search.finder.isBeside(picture.named, search.folder)) sure.push(picture);
  }
  const causes: string[] = [];
  for (const picture of new Set([...sure, ...pictures])) {
    const found = await fetchPicture(picture, search);
    if (typeof found === 'string') {
      causes.push(found);
      continue;
    }
    const used = 'named' in picture ? quote(picture.named) : 'its embedded image';
    const warning = `The texture ${quote(search.name)} comes from ${used}, since ${summary(causes)}.`;
    return { ...copyOfImage(found), ...(causes.length > 0 && { warning }) };
  }
  const [named = search.name] = pictures.flatMap((picture) => ('named' in picture ? picture.named : []));
  if (search.takesGiven && search.finder.given.length === 1) return replacedByGiven(search, causes);
  return missing(search, titleOf(named), causes);
}

async function gatherFrames(
  { frames: listedNames, animations = {} }: Extract<Origin, { frames: unknown }>,
  search: Search,
): Promise<Gathered> {
  const names = [...new Set([...listedNames, ...Object.values(animations).flat()])];
  if (names.length > LIMITS.frames)
    return missing(search, search.stem, [`it has more than ${figure(LIMITS.frames)} frames`]);
  const found: (FoundImage | string)[] = [];
  let pixels = 0;
  for (const named of names) {
    const each = await fetchPicture(pictureAt(named), search);
    found.push(each);
    if (typeof each !== 'string' && (pixels += each.image.width * each.image.height) > LIMITS.effectPixels)
      return missing(search, search.stem, [
        `its frames have more than ${figure(LIMITS.effectPixels)} pixels`,
      ]);
  }
  const causes = found.filter((each) => typeof each === 'string');
  const first = found.find((each) => typeof each !== 'string');
  if (!first)
    return search.takesGiven ? replacedByGiven(search, causes) : missing(search, search.stem, causes);

  const dot = causes.length > 0 ? drawDot(Math.min(first.image.width, first.image.height)) : first.image;
  const frames = found.map((each, at) => ({
    name: names[at] ?? '',
    image: typeof each === 'string' ? dot : each.image,
  }));
  const places = new Map(names.map((name, at) => [name, at]));
  const runs = Object.entries(animations).map(([name, run]) => ({
    name,
    frames: run.map((frame) => places.get(frame) ?? 0),
  }));
  const warning = `The texture ${quote(search.name)} lacks frames: ${summary(causes)}. A dot stands in for each.`;
  return { ...(causes.length > 0 && { warning }), ...copyOfFrames(search, frames, runs) };
}

function gatherGiven(search: Search): Gathered {
  const { given } = search.finder;
  const [only] = given;
  if (!only) {
    const fix = 'or import again with its images: pick or drop them with the file, or use --texture';
    const warning = `The file names no image, so the default dot stands in. Relink the texture ${quote(search.name)}, ${fix}.`;
    return { title: clipName(search.stem), warning };
  }
  if (given.length === 1) return copyOfImage(only);
  const names = distinctNames(given.map(({ title }) => title));
  return copyOfFrames(
    search,
    given.map(({ image }, at) => ({ name: names[at] ?? '', image })),
    [],
  );
}

function replacedByGiven(search: Search, causes: readonly string[]): Gathered {
  const warning = `The texture ${quote(search.name)} comes from ${givenTitles(search.finder)}, since ${summary(causes)}.`;
  return { warning, ...gatherGiven(search), isReplaced: true };
}

export const givenTitles = ({ given }: ImageFinder): string =>
  `the given ${summary(given.map(({ title }) => quote(title)))}`;

/** Whether a texture asks for one of the given images. */
export function asksForGiven(origin: Origin, finder: ImageFinder): boolean {
  if ('image' in origin) return origin.image.some((each) => 'named' in each && finder.isGiven(each.named));
  return 'given' in origin || origin.frames.some((named) => finder.isGiven(named));
}

/** Finds and decodes a texture's images, and makes the files for it. It never fails for a fault of theirs. */
export async function gatherTexture(origin: Origin, search: Search): Promise<Gathered> {
  if ('image' in origin) return gatherImage(origin.image, search);
  return 'frames' in origin ? gatherFrames(origin, search) : gatherGiven(search);
}
