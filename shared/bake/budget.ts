import { LIMITS } from '../document/limits';
import type { Vec2 } from '../document/values';
import { InputError } from '../input-error';
import { counted, short } from '../messages';
import { type BakeSettings, type Budget, DEFAULT_FRAME_PX } from './bake-settings';
import { type Footprint, footprintOf } from './footprint';

const MIB = 2 ** 20;
/** Block compression works on 4×4 pixels. */
const SIDE_STEP_PX = 4;
const SMALLEST_SIDE_PX = 8;
/** Below this, motion suffers more than it would from smaller frames, until those can no longer be made out. */
const LEAST_FLUENT_FPS = 12;
const LEAST_LEGIBLE_SIDE_PX = 32;
/** The count may be off by this share, for a grid that uses the budget better. */
const MOST_FRAMES_TRADED = 0.2;

export interface Allotment {
  readonly frames: number;
  readonly size: Vec2;
}

/** A clip as it would be with no budget. */
export interface Demand {
  readonly frames: number;
  readonly lengthSec: number;
  /** How many sheets it has in the target that needs the most. */
  readonly sheets: number;
}

/** The frame size and count that make the most of a budget. What the settings fix stays as it is. */
export function fitBudget(budget: Budget, demand: Demand, settings: BakeSettings): Allotment {
  const { size } = settings;
  const counts = Array.from({ length: demand.frames }, (_, index) => demand.frames - index);
  const fits = (clip: Allotment, mustBeFull: boolean): boolean => {
    const footprint = footprintOf(clip, demand.sheets);
    const isFull = footprint && footprint.grid.columns * footprint.grid.rows === clip.frames;
    return footprint !== undefined && isWithin(footprint, budget) && (isFull || !mustBeFull);
  };
  const sizeFor = (frames: number, mustBeFull: boolean): Allotment[] => {
    const sizes = size ? [size] : squaresUpTo(largestSidePx(budget, frames, demand.sheets));
    const best = sizes.find((each) => fits({ frames, size: each }, mustBeFull));
    return best ? [{ frames, size: best }] : [];
  };
  const firstToFit = (among: readonly number[]): Allotment | undefined => {
    const frames = among.find((count) => sizeFor(count, true).length > 0);
    return frames === undefined ? undefined : sizeFor(frames, true)[0];
  };

  const choose = (): Allotment | undefined => {
    if (settings.frames !== undefined || settings.fps !== undefined) return sizeFor(demand.frames, false)[0];
    if (size) return firstToFit(counts);
    const aim = affordableFrames(budget, demand);
    const pixelsOf = ({ frames, size: [side] }: Allotment): number => frames * side * side;
    const near = counts.filter((count) => Math.abs(count - aim) <= aim * MOST_FRAMES_TRADED);
    const [best] = near.flatMap((count) => sizeFor(count, true)).sort((a, b) => pixelsOf(b) - pixelsOf(a));
    return best ?? firstToFit(counts.filter((count) => count <= aim));
  };
  const chosen = choose();
  if (chosen) return chosen;
  const count = settings.frames !== undefined || settings.fps !== undefined ? demand.frames : 1;
  const what = `${counted(count, 'frame')} of ${(size ?? [SMALLEST_SIDE_PX, SMALLEST_SIDE_PX]).join('×')}`;
  throw new InputError(
    `${what}${demand.sheets > 1 ? ` on ${counted(demand.sheets, 'sheet')}` : ''} cannot fit ${nameOf(budget)}. ` +
      'Raise the budget, or leave size, frames and fps to it.',
  );
}

export function describeAllotment(budget: Budget, clip: Allotment & { fps: number }, sheets: number): string {
  const { frames, size, fps } = clip;
  const footprint = footprintOf(clip, sheets);
  const sheet =
    footprint &&
    ` on ${counted(sheets, 'sheet')} of ${footprint.sheetSize.join('×')}, which is ${short(footprint.bytes / MIB)} MiB`;
  return `To fit ${nameOf(budget)}: ${counted(frames, 'frame')} of ${size.join('×')} at ${fps} a second${sheet ?? ''}.`;
}

const nameOf = ({ pageSize, memoryMiB }: Budget): string =>
  [pageSize && `a page of ${pageSize.join('×')}`, memoryMiB && `${memoryMiB} MiB`]
    .filter(Boolean)
    .join(' and ');

const isWithin = (
  { sheetSize, bytes }: Footprint,
  { pageSize = sheetSize, memoryMiB = Infinity }: Budget,
): boolean => sheetSize[0] <= pageSize[0] && sheetSize[1] <= pageSize[1] && bytes <= memoryMiB * MIB;

const pixelsIn = ({ pageSize, memoryMiB = Infinity }: Budget, sheets: number): number =>
  Math.min(pageSize ? pageSize[0] * pageSize[1] : LIMITS.imageSidePx ** 2, (memoryMiB * MIB) / 4 / sheets);

/** A page is there to be filled. A memory limit alone is no reason for frames larger than the default. */
const largestSidePx = (budget: Budget, frames: number, sheets: number): number =>
  Math.min(Math.sqrt(pixelsIn(budget, sheets) / frames), budget.pageSize ? Infinity : DEFAULT_FRAME_PX[0]);

function squaresUpTo(sidePx: number): Vec2[] {
  const squares: Vec2[] = [];
  for (let side = SMALLEST_SIDE_PX; side <= sidePx; side += SIDE_STEP_PX) squares.unshift([side, side]);
  return squares;
}

/** A shortage is shared evenly between width, height and time. */
function affordableFrames(budget: Budget, { frames, lengthSec, sheets }: Demand): number {
  const pixels = pixelsIn(budget, sheets);
  const share = pixels / (frames * DEFAULT_FRAME_PX[0] * DEFAULT_FRAME_PX[1]);
  const fluent = Math.min(lengthSec * LEAST_FLUENT_FPS, pixels / LEAST_LEGIBLE_SIDE_PX ** 2);
  return Math.min(Math.ceil(Math.max(frames * Math.cbrt(share), fluent)), frames);
}
