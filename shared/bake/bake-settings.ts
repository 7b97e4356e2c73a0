import * as z from 'zod';
import { LIMITS } from '../document/limits';
import type { Vec2 } from '../document/values';

export const DEFAULT_FPS = 30;
export const DEFAULT_FRAME_PX: Vec2 = [256, 256];
export const DEFAULT_LOOP_SEC = 2;
export const MIN_FPS = 0.1;
export const MAX_FPS = 1000;
export const MAX_SUPERSAMPLE = 4;

export const ALPHA_CHOICES = ['auto', 'straight', 'premultiplied', 'twoSheets'] as const;
export type AlphaChoice = (typeof ALPHA_CHOICES)[number];

/** The most that one clip may take. Frame size and count are chosen to fit. */
export interface Budget {
  readonly pageSize?: Vec2;
  /** Of uncompressed texture. */
  readonly memoryMiB?: number;
}

/** How one clip is baked. What is left out follows from the effect. */
export interface BakeSettings {
  readonly fps?: number;
  readonly frames?: number;
  /** Seconds of the effect that are passed over, and that are baked. */
  readonly start?: number;
  readonly length?: number;
  readonly loop?: boolean;
  readonly size?: Vec2;
  /** Pixels of a frame to a pixel of the effect. */
  readonly zoom?: number;
  /** Where the effect's origin lies in a frame, from 0 to 1, y down. */
  readonly pivot?: Vec2;
  /** Clear pixels on each side of a frame. */
  readonly border?: number;
  /** Samples along each side of a pixel. */
  readonly supersample?: number;
  /** The share of a frame's time for which the shutter is open. */
  readonly motionBlur?: number;
  readonly pixelArt?: boolean;
  readonly alpha?: AlphaChoice;
  readonly budget?: Budget;
  /** Makes a scaled variant: the same timing and framing, with this many times the pixels along each side. */
  readonly resize?: number;
}

export const resized = ([width, height]: Vec2, factor = 1): Vec2 => [
  Math.max(Math.round(width * factor), 1),
  Math.max(Math.round(height * factor), 1),
];

const sidePx = z.int().min(1).max(LIMITS.imageSidePx);
export const sizeSchema = z.tuple([sidePx, sidePx], 'expected [width, height] in pixels');

export const budgetSchema = z.object({ pageSize: sizeSchema, memoryMiB: z.number().positive() }).partial();

export const bakeSettingsSchema = z
  .object({
    fps: z.number().min(MIN_FPS).max(MAX_FPS),
    frames: z.int().min(1).max(LIMITS.frames),
    start: z.number().min(0).max(LIMITS.scoreSec),
    length: z.number().positive().max(LIMITS.scoreSec),
    loop: z.boolean(),
    size: sizeSchema,
    zoom: z.number().positive(),
    pivot: z.tuple([z.number(), z.number()], 'expected [x, y], each from 0 to 1 across the frame'),
    border: z.int().min(0).max(64),
    supersample: z.int().min(1).max(MAX_SUPERSAMPLE),
    motionBlur: z.number().min(0).max(1),
    pixelArt: z.boolean(),
    alpha: z.enum(ALPHA_CHOICES),
    budget: budgetSchema,
  })
  .partial() satisfies z.ZodType<BakeSettings>;
