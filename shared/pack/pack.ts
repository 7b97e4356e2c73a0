import * as z from 'zod';
import { type BakeSettings, bakeSettingsSchema, sizeSchema } from '../bake/bake-settings';
import { takesEffects, TARGET_NAMES, type TargetName } from '../bake/targets/names';
import { MOST_SEED } from '../document/play-limits';
import { readDocument } from '../document/read';
import type { Knob } from '../document/schema';
import type { Vec2 } from '../document/values';

export const PACK_EXTENSION = '.sparkpack';
export const PACK_VERSION = 1;
export const DEFAULT_PAGE_PX: Vec2 = [2048, 2048];
export const PACK_LIMITS = { effects: 4_096, clips: 20_000, scale: 16, knobValues: 20_000_000 } as const;

export type KnobValues = Readonly<Record<string, Knob['value']>>;

/** These multiply out. An empty one counts as left out, which undoes one of the defaults. */
export interface Variants {
  seeds?: number[];
  knobs?: Record<string, Knob['value'][]>;
  /** Each multiplies the size of a frame. */
  scales?: number[];
  /** Named sets of knob values, such as fire, ice and poison. */
  rows?: Record<string, KnobValues>;
}

export interface ClipSettings extends Omit<BakeSettings, 'resize'> {
  readonly seed?: number;
  readonly knobs?: KnobValues;
  readonly variants?: Variants;
  /** How clips are named, such as `{name}_{row}_s{seed}`. */
  readonly pattern?: string;
}

/** Its settings override the pack's `defaults`. */
export interface PackEntry extends ClipSettings {
  /** Relative to the pack's file. */
  readonly file: string;
  /** Left out, that of its file. */
  readonly name?: string;
}

/** A `.sparkpack` exactly as its file has it: no default is filled in. */
export interface Pack {
  sparkpack: typeof PACK_VERSION;
  name?: string;
  targets?: TargetName[];
  /** Of the atlas pages that clips share. */
  pageSize?: Vec2;
  /** Whether all that is exported also goes in one archive. */
  zip?: boolean;
  defaults?: ClipSettings;
  effects: PackEntry[];
}

const seed = z.int().min(0).max(MOST_SEED);
// What a value must be depends on the knob, which only the effect knows.
const knobValue = z.custom<Knob['value']>((value) => value !== undefined && value !== null);
export const knobValuesSchema = z.record(z.string(), knobValue);

export const variantsSchema = z
  .object({
    seeds: z.array(seed),
    knobs: z.record(z.string(), z.array(knobValue)),
    scales: z.array(z.number().positive().max(PACK_LIMITS.scale)),
    rows: z.record(z.string().min(1), knobValuesSchema),
  })
  .partial();

export const clipSettingsSchema = bakeSettingsSchema.extend({
  seed: seed.optional(),
  knobs: knobValuesSchema.optional(),
  variants: variantsSchema.optional(),
  pattern: z.string().min(1).optional(),
});

export const entrySchema = clipSettingsSchema.extend({
  file: z.string().min(1),
  name: z.string().min(1).optional(),
});

export const packSchema = z.object({
  sparkpack: z.literal(PACK_VERSION),
  name: z.string().optional(),
  targets: z.array(z.enum(TARGET_NAMES)).optional(),
  pageSize: sizeSchema.optional(),
  zip: z.boolean().optional(),
  defaults: clipSettingsSchema.optional(),
  effects: z.array(entrySchema).max(PACK_LIMITS.effects),
}) satisfies z.ZodType<Pack>;

export function readPack(fileText: string): Pack {
  const format = { noun: 'pack', versionField: 'sparkpack', version: PACK_VERSION, schema: packSchema };
  return readDocument(fileText, format) as Pack;
}

export const newPack = (): Pack => ({ sparkpack: PACK_VERSION, effects: [] });

export const shipsEffects = ({ targets = [] }: Pack): boolean => targets.some(takesEffects);

/** A pack with no target at all still has a contact sheet. */
export const bakesClips = ({ targets = [] }: Pack): boolean =>
  targets.length === 0 || !targets.every(takesEffects);
