import { dequal } from 'dequal';
import { encodePng } from '../../bake/png';
import { InputError } from '../../input-error';
import { quote, suggest } from '../../messages';
import { distinctNames, withNames } from '../distinct-names';
import type { FrameSet } from '../frame-set';
import { numberedAnimations } from '../numbered-frames';
import { packAtlas } from '../pack';
import type { PackSettings } from '../pack-settings';
import { findFormat } from './catalog';
import { cocos2, cocos3 } from './cocos';
import { type AtlasFormat, pageName } from './format';
import { libgdx, libgdxLegacy, spine } from './libgdx';
import { phaser } from './phaser';
import { starling } from './starling';
import { jsonArray, jsonHash } from './texture-packer';

/** The first with an extension is the one that the extension stands for. */
export const ATLAS_FORMATS: readonly AtlasFormat[] = [
  jsonHash,
  jsonArray,
  phaser,
  starling,
  libgdx,
  libgdxLegacy,
  spine,
  cocos3,
  cocos2,
];

export const findAtlasFormat = (name: string): AtlasFormat | undefined => findFormat(ATLAS_FORMATS, name);

function atlasFormatNamed(name: string): AtlasFormat {
  const format = findAtlasFormat(name);
  if (format) return format;
  const names = ATLAS_FORMATS.map((known) => known.name);
  throw new InputError(`There is no atlas format called ${quote(name)}. ${suggest(name, names)}`);
}

export interface AtlasFile {
  readonly path: string;
  readonly bytes: Uint8Array;
}

export interface WrittenAtlas {
  /** Images come first, so that a game that reloads on a changed data file finds them. */
  readonly files: AtlasFile[];
  /** What the format could not hold, in words. */
  readonly notes: string[];
}

type Content = Pick<FrameSet, 'frames' | 'animations'>;

/** Among several copies, each but the full-size one is marked as PixiJS and iOS expect. */
export const scaledName = (baseName: string, scale: number, scales: readonly number[]): string =>
  scale === 1 || scales.length === 1 ? baseName : `${baseName}@${scale}x`;

/** Packs as the format allows, once for each scale. */
export function writeAtlas(
  set: Content,
  settings: PackSettings,
  formatName: string,
  baseName: string,
): WrittenAtlas {
  const format = atlasFormatNamed(formatName);
  if (set.frames.length === 0) throw new InputError('There are no frames to pack.');
  if (spell(baseName, format) !== baseName || /[\\/]/.test(baseName)) {
    throw new InputError(
      `${format.title} cannot name a page ${quote(baseName)}; choose a plainer file name.`,
    );
  }
  const notes = new Set(lossesOf(set, settings, format));
  const note = (text: string): void => void notes.add(text);
  const content = {
    frames: respell(set.frames, format, note),
    animations: format.holdsAnimations ? respell(set.animations, format, note) : set.animations,
  };
  const scales = [...new Set(settings.scales)];
  const copies = scales.map((scale) => {
    const atlas = packAtlas(content, settings, { scale, turn: format.turn });
    const name = scaledName(baseName, scale, scales);
    return {
      images: atlas.pages.map((page, at) => ({ path: `${pageName(name, at)}.png`, bytes: encodePng(page) })),
      data: format
        .write(atlas, name, note)
        .map(({ path, text }) => ({ path, bytes: new TextEncoder().encode(text) })),
    };
  });
  const files = [...copies.flatMap(({ images }) => images), ...copies.flatMap(({ data }) => data)];
  return { files, notes: [...notes] };
}

const spell = (name: string, { unspellable }: AtlasFormat): string =>
  (unspellable ? name.replace(unspellable, '_') : name) || '_';

function respell<T extends { readonly name: string }>(
  all: readonly T[],
  format: AtlasFormat,
  note: (text: string) => void,
): T[] {
  const names = distinctNames(
    all.map(({ name }) => spell(name, format)),
    { goesFirst: (name, at) => name === all[at]?.name },
  );
  return withNames(all, names, (from, to) =>
    note(`${quote(from)} is written as ${quote(to)}, which this format can spell.`),
  );
}

function* lossesOf(
  { frames, animations }: Content,
  settings: PackSettings,
  format: AtlasFormat,
): Generator<string> {
  if (settings.rotate && format.turn === 'none')
    yield `${format.title}: no frame is rotated, as it would draw wrongly.`;
  if (!format.holdsPivots && frames.some(({ pivot }) => pivot?.some((share) => share !== 0.5))) {
    yield `${format.title} has no pivots, so they are left out.`;
  }
  if (format.holdsAnimations) return;
  const numbered = numberedAnimations(frames.map(({ name }) => name));
  for (const { name, frames: order } of animations) {
    if (numbered.some((run) => dequal(run.frames, order))) continue;
    yield `${format.title} has no animations but runs of numbered frames, so ${quote(name)} is left out.`;
  }
}
