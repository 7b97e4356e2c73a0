import { dequal } from 'dequal';
import { quote } from '../../messages';
import type { Atlas, Region } from '../atlas';
import { numberedAnimations } from '../numbered-frames';
import { CATALOG, type FormatEntry } from './catalog';
import { type AtlasFormat, type PageListing, pagesOf } from './format';

type Syntax = 'current' | 'legacy' | 'spine';

const INDEXED_NAME = /^(.*\S)_(\d{1,9})$/;

/** The animations of numbered frames whose numbers cannot become an `index`, as in "run1" or "run_1.png". */
function unindexedRuns({ regions, animations }: Atlas): string[] {
  const names = regions.map(({ name }) => name);
  const runs = numberedAnimations(names).filter(
    ({ frames }) => !frames.every((at) => INDEXED_NAME.test(names[at] ?? '')),
  );
  return animations
    .filter(({ frames }) => runs.some((run) => dequal(run.frames, frames)))
    .map(({ name }) => name);
}

function regionLines(region: Region, isAnimated: boolean, syntax: Syntax): string[] {
  const { at, size, offset, sourceSize } = region;
  // Spine finds a region by its whole name.
  const indexed = isAnimated && syntax !== 'spine' ? INDEXED_NAME.exec(region.name) : null;
  const [, name = region.name, index] = indexed ?? [];
  const fromBottom = [offset[0], sourceSize[1] - offset[1] - size[1]];
  const isTurned = region.turn !== 'none';
  if (syntax === 'legacy') {
    const fields = {
      rotate: [isTurned],
      xy: at,
      size,
      orig: sourceSize,
      offset: fromBottom,
      index: [index ?? -1],
    };
    return [name, ...Object.entries(fields).map(([key, values]) => `  ${key}: ${values.join(', ')}`)];
  }
  return [
    name,
    ...(index ? [`index:${index}`] : []),
    `bounds:${[...at, ...size].join(',')}`,
    `offsets:${[...fromBottom, ...sourceSize].join(',')}`,
    ...(isTurned ? [syntax === 'spine' ? 'rotate:90' : 'rotate:true'] : []),
  ];
}

/** An animated region that is named like "walk_3" is written as "walk" with the index 3. */
export function printLibgdx(
  pages: readonly PageListing[],
  isAnimated: (region: Region) => boolean,
  syntax: Syntax = 'current',
  scale = 1,
): string {
  const gap = syntax === 'legacy' ? ' ' : '';
  const blocks = pages.map(({ image, size, regions, isPremultiplied, isPixelArt }) => [
    image,
    `size:${gap}${size.join(`,${gap}`)}`,
    `format:${gap}RGBA8888`,
    `filter:${gap}${isPixelArt ? `Nearest,${gap}Nearest` : `Linear,${gap}Linear`}`,
    `repeat:${gap}none`,
    ...(isPremultiplied ? [`pma:${gap}true`] : []),
    ...(syntax === 'spine' && scale !== 1 ? [`scale:${scale}`] : []),
    ...regions.flatMap((region) => regionLines(region, isAnimated(region), syntax)),
  ]);
  return blocks.map((lines) => `${lines.join('\n')}\n`).join('\n');
}

const atlasFormat = (entry: FormatEntry, syntax: Syntax): AtlasFormat => ({
  ...entry,
  holdsPivots: false,
  holdsAnimations: false,
  keepsExtensions: false,
  // There is no escape: a colon makes a field of the line, and readers trim its ends.
  unspellable: /[:\p{Cc}\p{Cs}\u2028\u2029]|^\s|\s$/gu,
  write(atlas, baseName, note) {
    for (const lost of syntax === 'spine' ? [] : unindexedRuns(atlas)) {
      note(
        `libGDX numbers only frames with names like "walk_3", so the animation ${quote(lost)} is left out.`,
      );
    }
    const animated = new Set(atlas.animations.flatMap(({ frames }) => frames.map((at) => atlas.regions[at])));
    const text = printLibgdx(pagesOf(atlas, baseName), (region) => animated.has(region), syntax, atlas.scale);
    return [{ path: `${baseName}.atlas`, text }];
  },
});

export const libgdx = atlasFormat(CATALOG.libgdx, 'current');
export const libgdxLegacy = atlasFormat(CATALOG.libgdxLegacy, 'legacy');
export const spine = atlasFormat(CATALOG.spine, 'spine');
