import type { Frame } from '../../atlas/frame-set';
import { type Box, clearImage, paste } from '../../atlas/pixels';
import { PLAY_LIMITS } from '../../document/play-limits';
import type { Vec2 } from '../../document/values';
import type { RgbaImage } from '../../image';
import type { Light } from '../../light';
import { present } from '../../lookup';
import { halved, levelLeft, levelTop, topLevelOf } from './mips';

export const MIDDLE: Vec2 = [0.5, 0.5];
const MOST_PADDED_SHEETS = 2;

/** Where a frame's first level lies, and how many follow it. If any do, each has a border. */
export interface Place extends Box {
  readonly topLevel: number;
}

export interface SheetImage {
  readonly image: RgbaImage;
  readonly places: readonly Place[];
}

/** The size of a sheet, and a place on it for each frame. */
export interface Shelves {
  readonly size: Vec2;
  readonly places: readonly Place[];
}

/** In rows, the tallest first. Undefined if they do not fit on one texture. */
function shelve(images: readonly RgbaImage[], hasMips: boolean): Shelves | undefined {
  const blocks = images.map(({ width, height }, index) => {
    const size: Vec2 = [width, height];
    const topLevel = hasMips ? topLevelOf(size) : 0;
    if (topLevel === 0) return { index, size, topLevel, width, height };
    const right = levelLeft(width, 1) + (width >> 1);
    const bottom = Math.max(levelTop(height, topLevel) + (height >> topLevel), height);
    return { index, size, topLevel, width: right + 2, height: bottom + 2 };
  });
  const area = blocks.reduce((sum, { width, height }) => sum + width * height, 0);
  const places: Place[] = [];
  let [left, top, right, bottom] = [0, 0, 0, 0];
  for (const { index, size, topLevel, width, height } of blocks.toSorted((a, b) => b.height - a.height)) {
    if (left >= Math.sqrt(area) || left + width > PLAY_LIMITS.imageSidePx) [left, top] = [0, bottom];
    const border = Math.min(topLevel, 1);
    places[index] = { at: [left + border, top + border], size, topLevel };
    left += width;
    [right, bottom] = [Math.max(right, left), Math.max(bottom, top + height)];
  }
  return Math.max(right, bottom) > PLAY_LIMITS.imageSidePx ? undefined : { size: [right, bottom], places };
}

export function drawShelves(plan: Shelves, images: readonly RgbaImage[], light: Light): RgbaImage {
  const image = clearImage(plan.size);
  plan.places.forEach(({ at, size, topLevel }, index) => {
    // What shows of the shifted copies is a border that repeats the edge, so filtering never reaches a neighbour.
    const shifts = topLevel > 0 ? [-1, 1, 0] : [0];
    let texels = present(images[index]);
    for (let level = 0; level <= topLevel; level++) {
      if (level > 0) texels = halved(texels, light);
      const [left, top] = [at[0] + levelLeft(size[0], level), at[1] + levelTop(size[1], level)];
      for (const x of shifts) for (const y of shifts) paste(image, texels, [left + x, top + y]);
    }
  });
  return image;
}

/** One texture with each image's own chain of mipmaps. What does not fit loses those first, and then detail. */
export function sheetImageOf(images: readonly RgbaImage[], light: Light = 'srgb'): SheetImage {
  const plan = shelve(images, true) ?? shelve(images, false);
  if (!plan)
    return sheetImageOf(
      images.map((each) => halved(each, light)),
      light,
    );
  // The largest images are their own sheets. Drawers tell sheets apart by identity, so only the bytes are shared.
  const isAlone = images.length === 1 && plan.places[0]?.topLevel === 0;
  return {
    image: isAlone ? { ...present(images[0]) } : drawShelves(plan, images, light),
    places: plan.places,
  };
}

/** Pads the frames to one size with their pivots together, so that one quad can show any two of them. */
export function inOneBox(frames: readonly Frame[]): Frame[] {
  const boxes = frames.map(({ image, pivot = MIDDLE }) => ({
    left: -Math.round(pivot[0] * image.width),
    top: -Math.round(pivot[1] * image.height),
    image,
    pivot,
  }));
  const [left, top] = [Math.min(...boxes.map((box) => box.left)), Math.min(...boxes.map((box) => box.top))];
  const width = Math.max(...boxes.map((box) => box.left + box.image.width)) - left;
  const height = Math.max(...boxes.map((box) => box.top + box.image.height)) - top;
  // Pivots far outside their frames could ask for any amount of memory.
  if (width * height * frames.length > MOST_PADDED_SHEETS * PLAY_LIMITS.imageSidePx ** 2) return [...frames];
  return boxes.map(({ image, pivot, ...box }, index) => {
    const { name } = present(frames[index]);
    if (image.width === width && image.height === height) return { name, image, pivot };
    const padded = clearImage([width, height]);
    const [x, y] = [box.left - left, box.top - top];
    paste(padded, image, [x, y]);
    return {
      name,
      image: padded,
      pivot: [(x + pivot[0] * image.width) / width, (y + pivot[1] * image.height) / height],
    };
  });
}
