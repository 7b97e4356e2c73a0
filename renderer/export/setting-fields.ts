import {
  type AlphaChoice,
  type BakeSettings,
  DEFAULT_FPS,
  DEFAULT_LOOP_SEC,
  MAX_FPS,
  MAX_SUPERSAMPLE,
  MIN_FPS,
} from '#shared/bake/bake-settings';
import { DEFAULT_BORDER_PX } from '#shared/bake/fit-frame';
import { LIMITS } from '#shared/document/limits';
import { MOST_SEED } from '#shared/document/play-limits';
import type { ClipSettings } from '#shared/pack/pack';
import { DEFAULT_SEED } from '#shared/pack/variants';
import type { BeginChange } from '../ui/change';
import type { NumberLimits } from '../ui/numbers';

/** Starts a change of one setting. Undefined leaves it to the defaults. */
export type BeginSetting = <Key extends keyof ClipSettings>(key: Key) => BeginChange<ClipSettings[Key]>;

export type NumberKey =
  'fps' | 'frames' | 'start' | 'length' | 'zoom' | 'border' | 'supersample' | 'motionBlur' | 'seed';

interface NumberSetting extends NumberLimits {
  readonly label: string;
  readonly help: string;
  readonly unit?: string;
  /** What the bake does when it is not set: a number, or words. */
  readonly unset: (settings: BakeSettings) => number | string;
}

export const SIDE_LIMITS = { min: 1, max: LIMITS.imageSidePx, whole: true, unit: 'px' } as const;

export const NUMBER_SETTINGS: Record<NumberKey, NumberSetting> = {
  fps: {
    label: 'Frame rate',
    help: 'Left empty, a given length in frames is spread over the whole effect.',
    ...{ unit: 'fps', min: MIN_FPS, max: MAX_FPS },
    unset: ({ frames, budget }) =>
      frames ? 'To suit the length' : budget ? 'To fit the budget' : DEFAULT_FPS,
  },
  frames: {
    label: 'Length',
    help: `Left empty, an effect is baked to its end, and an endless one as a ${DEFAULT_LOOP_SEC} s loop.`,
    ...{ unit: 'frames', min: 1, max: LIMITS.frames, whole: true },
    unset: () => 'To suit the duration',
  },
  start: {
    label: 'Start',
    help: 'How much of the effect is passed over.',
    ...{ unit: 's', min: 0, max: LIMITS.scoreSec },
    unset: () => 'Automatic',
  },
  length: {
    label: 'Duration',
    help: 'How much of the effect is baked.',
    ...{ unit: 's', min: 0.01, max: LIMITS.scoreSec },
    unset: () => `To its end, or a ${DEFAULT_LOOP_SEC} s loop`,
  },
  zoom: {
    label: 'Zoom',
    help: 'Pixels of a frame to a pixel of the effect.',
    ...{ unit: '×', min: 0.001, typicalSize: 0.5 },
    unset: () => 'To fit the frame',
  },
  border: {
    label: 'Border',
    help: 'Clear pixels on each side of a frame.',
    ...{ unit: 'px', min: 0, max: 64, whole: true },
    unset: () => DEFAULT_BORDER_PX,
  },
  supersample: {
    label: 'Supersample',
    help: 'Samples along each side of a pixel. More give smoother edges, and take longer.',
    ...{ unit: '×', min: 1, max: MAX_SUPERSAMPLE, whole: true },
    unset: () => 1,
  },
  motionBlur: {
    label: 'Motion blur',
    help: "The share of a frame's time for which the shutter is open.",
    ...{ unit: 'of a frame', min: 0, max: 1 },
    unset: () => 0,
  },
  seed: {
    label: 'Seed',
    help: 'Another seed gives the same effect with other particles.',
    ...{ min: 0, max: MOST_SEED, whole: true },
    unset: () => DEFAULT_SEED,
  },
};

export const PLAYBACK_TITLES = { auto: 'Loop if endless', loop: 'Seamless loop', once: 'Play once' } as const;

export const ALPHA_TITLES: Record<AlphaChoice, string> = {
  auto: 'Best for each target',
  straight: 'Straight',
  premultiplied: 'Premultiplied',
  twoSheets: 'Two sheets',
};
