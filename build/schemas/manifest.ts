import * as z from 'zod';
import { sizeSchema } from '#shared/bake/bake-settings';
import { CLIP_TARGET_NAMES } from '#shared/bake/targets/names';
import { MANIFEST_VERSION, type ManifestClip, manifestEffectSchema } from '#shared/pack/manifest';
import { fileSchema, objectOf } from './fields.ts';

// An export passes on the clips of others as they are, so no reader has these shapes.

const count = z.int().positive();
const gridSchema = z.object({ columns: count, rows: count }).optional();
const layerSchema = z.object({ name: z.string(), blend: z.enum(['normal', 'add', 'premultiplied']) });
const targetSchema = z.object({ files: z.array(z.string()), layers: z.array(layerSchema), grid: gridSchema });

const clipSchema = z.object({
  name: z.string(),
  frames: count,
  fps: z.number().positive(),
  loop: z.boolean(),
  size: sizeSchema,
  pivot: z.tuple([z.number(), z.number()]),
  scale: z.number().positive(),
  grid: gridSchema,
  targets: z.partialRecord(z.enum(CLIP_TARGET_NAMES), targetSchema),
} satisfies Record<keyof ManifestClip, unknown>) satisfies z.ZodType<ManifestClip>;

const target = objectOf(targetSchema, {
  files: 'Where the clip starts, from the export folder: its data files first.',
  layers: 'In drawing order, each with its blend mode.',
  grid: "The cells of this target's sheet.",
});

const clip = objectOf(clipSchema, {
  name: 'No other clip in the folder has it.',
  frames: 'How many it has, empty ones too.',
  fps: 'Frames a second.',
  loop: 'Whether its first frame follows its last.',
  size: 'Of an untrimmed frame, in pixels.',
  pivot: "Where the effect's origin lies in a frame, from 0 to 1, y down.",
  scale: 'Pixels of a frame to a pixel of the effect.',
  grid: 'The cells of the target "grid", if it was written.',
  targets: { description: 'What was written for it, by target.', additionalProperties: target },
});

const effect = objectOf(manifestEffectSchema, {
  name: "Its name in the module's `effects`.",
  source: 'The pack or effect that was exported.',
  module: 'What a game imports, from the export folder.',
});

const manifestSchema = z.object({
  sparkexport: z.literal(MANIFEST_VERSION).optional(),
  clips: z.array(clipSchema),
  effects: z.array(manifestEffectSchema).optional(),
});

export const MANIFEST_SCHEMA = fileSchema(
  'Sparkloom export manifest',
  objectOf(manifestSchema, {
    sparkexport: 'The version of the export folder. Left out, it is 1.',
    clips: { description: 'The baked animations, those of the latest export first.', items: clip },
    effects: { description: 'Those of the target "runtime".', items: effect },
  }),
);
