import { dequal } from 'dequal';
import { LIMITS } from '../document/limits';
import type { Vec2 } from '../document/values';
import type { RgbaImage } from '../image';
import { InputError } from '../input-error';
import { present } from '../lookup';
import { quote } from '../messages';
import type { Atlas, Region, Turn } from './atlas';
import { bleedColors } from './bleed';
import type { Frame, FrameSet } from './frame-set';
import type { PackSettings } from './pack-settings';
import { largestPage, layOutPages, posesOf } from './page-layout';
import { paint, type Place } from './paint';
import { type Box, clearImage, crop, visibleBox, wordsOf } from './pixels';
import { resize } from './resize';

export interface PackOptions {
  readonly scale?: number;
  /** Which way the format turns a frame. With `none`, nothing is turned, whatever the settings say. */
  readonly turn?: Turn;
}

/** Some engines take a region of no size for the whole page, so an empty frame keeps one pixel. */
export const EMPTY_BOX: Box = { at: [0, 0], size: [1, 1] };

/** The same frames and settings always give the same atlas. Its regions are in the order of the frames. */
export function packAtlas(
  { frames, animations }: Pick<FrameSet, 'frames' | 'animations'>,
  settings: PackSettings,
  { scale = 1, turn = 'clockwise' }: PackOptions = {},
): Atlas {
  const limits = { ...settings, rotate: settings.rotate && turn !== 'none' };
  const { extrude } = settings;
  const cellOf = ({ width, height }: RgbaImage): Vec2 => [width + 2 * extrude, height + 2 * extrude];
  const pictures = new Pictures(settings.merge);
  const cuts = frames.map((frame) => {
    const { picture, ...cut } = cutFrame(frame, scale, settings.trim);
    if (posesOf(cellOf(picture), 0, limits).length === 0) {
      throw new InputError(
        `The frame ${quote(frame.name)} needs ${cellOf(picture).join('×')} pixels, and a page has at most ` +
          `${largestPage(limits).join('×')}. Raise the maximum size, or scale the frames down.`,
      );
    }
    return { ...cut, item: pictures.add(picture) };
  });

  const places: Place[] = [];
  const pages = layOutPages(pictures.all.map(cellOf), limits).map(({ size, placements }, index) => {
    const page = clearImage(size);
    for (const { item, at, isTurned } of placements) {
      const picture = present(pictures.all[item], 'a picture');
      const place: Place = {
        page: index,
        at: [at[0] + extrude, at[1] + extrude],
        size: [picture.width, picture.height],
        turn: isTurned ? turn : 'none',
      };
      paint(page, settings.bleed ? bleedColors(picture) : picture, place, extrude);
      places[item] = place;
    }
    return page;
  });
  const regions = cuts.map(({ item, ...cut }): Region => ({ ...cut, ...present(places[item], 'a place') }));
  return { pages, regions, animations, scale };
}

/** The share of a page that frames cover, without their padding and extrusion. */
export function occupancyOf({ pages, regions }: Atlas, page: number): number {
  const areas = new Map(
    regions.filter((region) => region.page === page).map(({ at, size }) => [at.join(), size[0] * size[1]]),
  );
  const { width, height } = present(pages[page], 'a page');
  return [...areas.values()].reduce((sum, area) => sum + area, 0) / (width * height);
}

function cutFrame(
  { name, image, pivot }: Frame,
  scale: number,
  trim: boolean,
): Omit<Region, keyof Place> & { picture: RgbaImage } {
  const sourceSize: Vec2 = [
    Math.max(Math.round(image.width * scale), 1),
    Math.max(Math.round(image.height * scale), 1),
  ];
  if (!(Math.max(...sourceSize) <= LIMITS.imageSidePx)) {
    throw new InputError(
      `At a scale of ${scale}, the frame ${quote(name)} is past the limit of ${LIMITS.imageSidePx} pixels a side.`,
    );
  }
  const whole = scale === 1 ? image : resize(image, sourceSize);
  const box = trim ? (visibleBox(whole) ?? EMPTY_BOX) : undefined;
  const picture = box ? crop(whole, box) : whole;
  return { name, offset: box?.at ?? [0, 0], sourceSize, ...(pivot && { pivot }), picture };
}

/** The pictures that need a place, each once if equal ones are merged. */
class Pictures {
  readonly all: RgbaImage[] = [];
  private readonly byHash = new Map<number, number[]>();

  constructor(private readonly merges: boolean) {}

  add(picture: RgbaImage): number {
    if (!this.merges) return this.all.push(picture) - 1;
    const hash = wordsOf(picture).reduce(
      (bits, word) => Math.imul(bits ^ word ^ (bits >>> 15), 0x9e3779b1),
      picture.width,
    );
    const alike = this.byHash.get(hash) ?? [];
    const twin = alike.find((index) => {
      const { width, data } = present(this.all[index], 'a picture');
      return width === picture.width && dequal(data, picture.data);
    });
    if (twin !== undefined) return twin;
    this.byHash.set(hash, [...alike, this.all.length]);
    return this.all.push(picture) - 1;
  }
}
