import * as z from 'zod';
import { ALPHA_CHOICES } from '../bake/bake-settings';
import type { Take } from '../bake/take';
import { LIGHTS } from '../light';

const pair = z.tuple([z.number(), z.number()]);
const hex = z.string().regex(/^[0-9a-f]+$/);
const count = z.int().nonnegative();

/** All of a take that a target's files depend on. */
const takeSchema = z.object({
  frames: count,
  fps: z.number(),
  loop: z.boolean(),
  size: pair,
  pivot: pair,
  scale: z.number(),
  content: z.enum(['normal', 'additive', 'mixed']),
  light: z.enum(LIGHTS),
  pixelArt: z.boolean(),
  border: z.number(),
  largestSheet: pair.optional(),
  notes: z.array(z.string()),
}) satisfies z.ZodType<Omit<Take, 'playback'>>;

const frameSchema = z.object({
  at: count,
  length: count,
  box: z.object({ at: pair, size: pair }).optional(),
});

const clipSchema = z.object({
  key: hex,
  take: takeSchema,
  alpha: z.enum(ALPHA_CHOICES).optional(),
  warnings: z.array(z.string()),
  framesDigest: hex,
  sheets: z.record(z.string(), z.object({ digest: hex, frames: z.array(frameSchema) })),
});

/** Anybody can seal a record, and targets print its numbers into pages and engines' files as they are. */
export const isStoredClip = (value: unknown): boolean => clipSchema.safeParse(value).success;
