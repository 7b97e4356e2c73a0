import type { RgbaImage } from '../../image';
import { InputError } from '../../input-error';
import { present } from '../../lookup';
import { quote } from '../../messages';
import { distinctNames, withNames } from '../distinct-names';
import type { Animation, Frame, FrameSet } from '../frame-set';
import { numberedAnimations } from '../numbered-frames';
import { unpackAtlas } from '../unpack';
import { checkOnPage, soundRegion } from './check-regions';
import type { ListedAnimation, ListedRegion, Listing } from './format';
import { checkCount } from './limits';

/** One listing for the files of an atlas that has one a page. */
export function joinListings(listings: readonly Listing[]): Listing {
  let [pageCount, regionCount] = [0, 0];
  const moved = listings.map(({ pages, regions, animations }) => {
    const [firstPage, firstRegion] = [pageCount, regionCount];
    pageCount += pages.length;
    regionCount += regions.length;
    return {
      regions: regions.map((region) => ({ ...region, page: firstPage + region.page })),
      animations: animations?.map((animation) => ({
        ...animation,
        frames: animation.frames.map((frame) => (typeof frame === 'number' ? firstRegion + frame : frame)),
      })),
    };
  });
  const hasAnimations = moved.some(({ animations }) => animations);
  return {
    pages: listings.flatMap(({ pages }) => pages),
    regions: moved.flatMap(({ regions }) => regions),
    animations: hasAnimations ? moved.flatMap(({ animations = [] }) => animations) : undefined,
    warnings: listings.flatMap(({ warnings = [] }) => warnings),
  };
}

/** Checks a listing against its pages' images, and cuts the frames out. */
export function assembleFrames(listing: Listing, images: readonly RgbaImage[]): FrameSet {
  const warnings = [...(listing.warnings ?? [])];
  if (listing.regions.length === 0) throw new InputError('the atlas has no frames');
  checkCount(listing.regions.length, 'frames');
  const regions = renameRepeats(listing.regions, 'frames', warnings).map((region) =>
    soundRegion(region, warnings),
  );
  const pixels = regions.reduce((sum, { sourceSize }) => sum + sourceSize[0] * sourceSize[1], 0);
  checkCount(pixels, 'pixels in its frames');
  for (const region of regions) checkOnPage(region, present(images[region.page], 'a page'));

  const pages = images.map((image, index) => {
    const { size, isPremultiplied } = present(listing.pages[index], 'a page');
    if (size?.every(Boolean) && (size[0] !== image.width || size[1] !== image.height)) {
      warnings.push(
        `Page ${index + 1} is listed as ${size.join('×')} pixels, but its image is ${image.width}×${image.height}.`,
      );
    }
    return isPremultiplied ? unpremultiply(image) : image;
  });
  const frames = unpackAtlas({ pages, regions: regions.map(asStored) }).map((frame, at) =>
    regions[at]?.isUpsideDown ? turnByHalf(frame) : frame,
  );
  const names = regions.map(({ name }) => name);
  const animations = listing.animations
    ? resolveAnimations(listing.animations, names, warnings)
    : numberedAnimations(names);
  return { frames, animations, warnings };
}

function renameRepeats<T extends { readonly name: string }>(
  all: readonly T[],
  kind: string,
  warnings: string[],
): T[] {
  const names = distinctNames(all.map(({ name }) => name));
  return withNames(all, names, (from, to) =>
    warnings.push(`Two ${kind} are called ${quote(from)}: the later is now ${quote(to)}.`),
  );
}

function resolveAnimations(
  listed: readonly ListedAnimation[],
  names: readonly string[],
  warnings: string[],
): Animation[] {
  checkCount(
    listed.reduce((sum, { frames }) => sum + frames.length, 0),
    'steps of animation',
  );
  const indexes = new Map(names.map((name, at) => [name, at]));
  const resolved = listed.map(({ name, frames, durationsSec }): Animation => {
    const steps = frames.flatMap((frame, step) => {
      const at = typeof frame === 'number' ? frame : indexes.get(frame);
      return at === undefined ? [] : [{ at, durationSec: durationsSec?.[step] ?? 0 }];
    });
    const absent = frames.find((frame) => typeof frame === 'string' && !indexes.has(frame));
    if (absent !== undefined) {
      warnings.push(
        `The animation ${quote(name)} lists frames that are not in the atlas, such as ${quote(absent)}.`,
      );
    }
    const isTimed = steps.every(({ durationSec }) => durationSec > 0);
    return {
      name,
      frames: steps.map(({ at }) => at),
      ...(isTimed && { durationsSec: steps.map(({ durationSec }) => durationSec) }),
    };
  });
  return renameRepeats(
    resolved.filter(({ frames }) => frames.length > 0),
    'animations',
    warnings,
  );
}

/** An upside-down region is cut out as part of an upside-down frame, which is then turned whole. */
function asStored(region: ListedRegion): ListedRegion {
  const { size, offset, sourceSize } = region;
  if (!region.isUpsideDown) return region;
  return { ...region, offset: [sourceSize[0] - offset[0] - size[0], sourceSize[1] - offset[1] - size[1]] };
}

function turnByHalf(frame: Frame): Frame {
  const pixels = new Uint32Array(frame.image.data.slice().buffer).reverse();
  return { ...frame, image: { ...frame.image, data: new Uint8Array(pixels.buffer) } };
}

/** Light that is brighter than its alpha, as additive glow is stored, raises the alpha and so is kept. */
function unpremultiply(image: RgbaImage): RgbaImage {
  const data = new Uint8Array(image.data);
  for (let at = 0; at < data.length; at += 4) {
    const alpha = Math.max(data[at] ?? 0, data[at + 1] ?? 0, data[at + 2] ?? 0, data[at + 3] ?? 0);
    if (alpha === 0) continue;
    for (let channel = at; channel < at + 3; channel++)
      data[channel] = ((data[channel] ?? 0) * 255) / alpha + 0.5;
    data[at + 3] = alpha;
  }
  return { ...image, data };
}
