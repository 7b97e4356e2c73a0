import type { Vec2 } from '../../document/values';
import type { Atlas, Region } from '../atlas';
import type { Animation } from '../frame-set';
import type { FormatEntry } from './catalog';

export interface ListedPage {
  /** As the file spells it. Some files name none. */
  readonly image?: string;
  readonly size?: Vec2;
  readonly isPremultiplied?: boolean;
}

export interface ListedRegion extends Region {
  /** Spine alone stores frames turned by a half. */
  readonly isUpsideDown?: boolean;
}

/** A frame is given by its name, which may be in a related file, or by its index in this one. */
export interface ListedAnimation extends Omit<Animation, 'frames'> {
  readonly frames: readonly (string | number)[];
}

/** What one data file says, before any of it is checked against its images. */
export interface Listing {
  readonly pages: readonly ListedPage[];
  readonly regions: readonly ListedRegion[];
  /** Left out where the file has no word on them: numbered frames then stand in. */
  readonly animations?: readonly ListedAnimation[];
  /** The data files of the atlas's other pages. */
  readonly related?: readonly string[];
  /** Phaser keeps animations in a file of their own, which the atlas does not name. */
  readonly hasAnimationFile?: boolean;
  readonly warnings?: readonly string[];
}

export interface TextFile {
  readonly path: string;
  readonly text: string;
}

export interface AtlasFormat extends FormatEntry {
  readonly holdsPivots: boolean;
  /** Without this, only frames that are numbered in order play as an animation. */
  readonly holdsAnimations: boolean;
  /** Whether its engines know a frame as "coin.png" rather than as "coin". */
  readonly keepsExtensions: boolean;
  /** Matches, globally, what it has no way to spell in a name. */
  readonly unspellable?: RegExp;
  /** The data files, the one to load first. Page N's image is `pageName(baseName, N)` plus ".png". */
  write(atlas: Atlas, baseName: string, note: (text: string) => void): TextFile[];
}

export const pageName = (baseName: string, page: number): string =>
  page === 0 ? baseName : `${baseName}-${page}`;

/** All that a data file says of one page. */
export interface PageListing {
  readonly image: string;
  readonly size: Vec2;
  readonly regions: readonly Region[];
  readonly isPremultiplied?: boolean;
  /** It asks for nearest filtering. */
  readonly isPixelArt?: boolean;
}

export interface PageContents extends PageListing {
  /** Without an extension, as are `otherNames`. */
  readonly name: string;
  readonly otherNames: readonly string[];
}

export function pagesOf(atlas: Atlas, baseName: string): PageContents[] {
  const names = atlas.pages.map((_, page) => pageName(baseName, page));
  return atlas.pages.map(({ width, height }, page) => ({
    name: pageName(baseName, page),
    otherNames: names.toSpliced(page, 1),
    image: `${pageName(baseName, page)}.png`,
    size: [width, height],
    regions: atlas.regions.filter((region) => region.page === page),
  }));
}

/** The width and height that a region covers on its page. Given those, it gives the upright size back. */
export const sizeOnPage = ({ size, turn }: Pick<Region, 'size' | 'turn'>): Vec2 =>
  turn === 'none' ? size : [size[1], size[0]];

export const isTrimmed = ({ size, sourceSize }: Region): boolean =>
  size[0] !== sourceSize[0] || size[1] !== sourceSize[1];

/** Drops the last digits that arithmetic leaves behind, as in 0.30000000000000004. */
export const tidy = (value: number): number => Number(value.toFixed(6));
