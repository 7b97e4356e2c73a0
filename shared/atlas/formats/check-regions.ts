import { LIMITS } from '../../document/limits';
import type { Vec2 } from '../../document/values';
import type { RgbaImage } from '../../image';
import { InputError } from '../../input-error';
import { quote } from '../../messages';
import { type ListedRegion, sizeOnPage } from './format';
import { frameCalled } from './reading';

const eachAxis = (value: (axis: 0 | 1) => number): Vec2 => [value(0), value(1)];

/** Adding zero turns -0 into 0. */
const floor = (pair: Vec2): Vec2 => eachAxis((axis) => Math.floor(pair[axis]) + 0);

/** The region in whole pixels, with a frame that holds all of its trimmed part. */
export function soundRegion(region: ListedRegion, warnings: string[]): ListedRegion {
  const [size, listedOffset, listedSize] = [
    floor(region.size),
    floor(region.offset),
    floor(region.sourceSize),
  ];
  const offset = eachAxis((axis) => Math.max(listedOffset[axis], 0));
  const gain = eachAxis((axis) => offset[axis] - listedOffset[axis]);
  const sourceSize = eachAxis((axis) =>
    Math.max(listedSize[axis] + gain[axis], offset[axis] + size[axis], 1),
  );
  const absurd = [size, listedSize, sourceSize].find((sides) =>
    sides.some((side) => side < 0 || side > LIMITS.imageSidePx),
  );
  if (absurd) {
    throw new InputError(
      `${frameCalled(region.name)} is ${absurd.join('×')} pixels, and each side must be from 1 to ${LIMITS.imageSidePx}`,
    );
  }
  const sound = { ...region, at: floor(region.at), size, offset, sourceSize };
  if (sourceSize.every((side, axis) => side === (listedSize[axis] || 1))) return sound;
  warnings.push(
    `The frame ${quote(region.name)} reaches past its own ${listedSize.join('×')} pixels, and is made ${sourceSize.join('×')}.`,
  );
  const { pivot } = region;
  if (!pivot) return sound;
  return {
    ...sound,
    pivot: eachAxis((axis) => (pivot[axis] * listedSize[axis] + gain[axis]) / sourceSize[axis]),
  };
}

export function checkOnPage(region: ListedRegion, page: RgbaImage): void {
  const [left, top] = region.at;
  const [width, height] = sizeOnPage(region);
  if (left >= 0 && top >= 0 && left + width <= page.width && top + height <= page.height) return;
  throw new InputError(
    `${frameCalled(region.name)}, ${width}×${height} at ${left}, ${top}, ` +
      `lies off its page of ${page.width}×${page.height} pixels`,
  );
}
