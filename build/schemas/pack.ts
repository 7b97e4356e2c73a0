import { budgetSchema, DEFAULT_FPS, DEFAULT_FRAME_PX } from '#shared/bake/bake-settings';
import { DEFAULT_TARGETS } from '#shared/bake/targets/names';
import {
  clipSettingsSchema,
  DEFAULT_PAGE_PX,
  entrySchema,
  packSchema,
  variantsSchema,
} from '#shared/pack/pack';
import { AS_PEOPLE_TYPE, byName, fileSchema, listOf, objectOf, ref } from './fields.ts';
import { VALUE_DEFINITIONS } from './values.ts';

const knobValues = byName(ref('knobValue'));

const budget = objectOf(budgetSchema, {
  pageSize: 'All frames must fit one page of this size.',
  memoryMiB: 'Of uncompressed texture.',
});

const variants = objectOf(variantsSchema, {
  seeds: 'One clip for each seed.',
  knobs: {
    description: "One clip for each value, by the knob's name.",
    is: byName(listOf(ref('knobValue'))),
  },
  scales: 'Each multiplies the size of a frame.',
  rows: { description: 'Named sets of knob values, such as fire, ice and poison.', is: byName(knobValues) },
});

const CLIP_FIELDS = {
  fps: { description: 'Frames a second.', default: DEFAULT_FPS },
  frames: 'How many are baked. Left out, it follows from the length.',
  start: 'Seconds of the effect that are passed over.',
  length: 'Seconds of the effect that are baked.',
  loop: 'Whether the clip loops. Left out, an endless effect does.',
  size: { description: 'Of a frame, in pixels.', default: DEFAULT_FRAME_PX },
  zoom: 'Pixels of a frame to a pixel of the effect. Left out, the effect is scaled to fit.',
  pivot: "Where the effect's origin lies in a frame, from 0 to 1, y down.",
  border: 'Clear pixels on each side of a frame.',
  supersample: 'Samples along each side of a pixel.',
  motionBlur: "The share of a frame's time for which the shutter is open.",
  pixelArt: 'Keeps pixels sharp, at a whole scale.',
  alpha: 'How colour and opacity are stored.',
  budget: {
    description: 'The most that one clip may take. Frame size and count are chosen to fit.',
    is: budget,
  },
  seed: 'The same seed gives the same particles.',
  knobs: { description: "Values, by the knob's name.", is: knobValues },
  variants: { description: 'These lists multiply out. An empty one undoes a default.', is: variants },
  pattern: 'How clips are named, from {name}, {row}, {seed}, {scale}, {knobs} and {knob:NAME}.',
};

const entry = objectOf(entrySchema, {
  file: 'The effect, relative to the pack.',
  name: "Of its clips. Left out, the file's.",
  ...CLIP_FIELDS,
});

const pack = objectOf(packSchema, {
  sparkpack: "The format's version.",
  name: "Of the contact sheet, the zip and shared atlas pages. Left out, the file's.",
  targets: { description: 'What to write.', default: DEFAULT_TARGETS },
  pageSize: { description: 'Of the atlas pages that clips share.', default: DEFAULT_PAGE_PX },
  zip: { description: 'Also puts it all in NAME.zip.', default: false },
  defaults: { description: 'Settings for every entry.', is: objectOf(clipSettingsSchema, CLIP_FIELDS) },
  effects: { description: 'Each an effect, with settings that override the defaults.', items: entry },
});

export const PACK_SCHEMA = fileSchema('Sparkloom pack', { ...AS_PEOPLE_TYPE, ...pack }, VALUE_DEFINITIONS);
