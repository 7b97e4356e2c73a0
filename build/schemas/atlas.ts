import { CATALOG, type FormatEntry } from '#shared/atlas/formats/catalog';
import { DEFAULT_PACK_SETTINGS as DEFAULTS } from '#shared/atlas/pack-settings';
import { atlasSchema, DEFAULT_FPS } from '#shared/atlas/project/project';
import { AS_PEOPLE_TYPE, fileSchema, objectOf } from './fields.ts';

const { frames, animations, pack } = atlasSchema.shape;

const frame = objectOf(frames.element, {
  name: 'No other frame has it.',
  file: 'An image or another atlas, relative to this file.',
  frame: "The frame's name in that file, which is then another atlas.",
  slice: 'How the image is cut: "islands", or a grid.',
  cell: 'Which of those pieces, from 0 in reading order.',
  pivot: "From 0 to 1 across the untrimmed frame, y down. Left out, the source's own, or the middle.",
});

const animation = objectOf(animations.unwrap().element, {
  name: 'No other animation has it.',
  frames: 'Names of frames, in the order shown.',
  fps: { description: 'Frames shown each second.', default: DEFAULT_FPS },
  durationsSec: 'A time for each of its frames, in place of "fps".',
});

const packing = objectOf(pack.unwrap(), {
  trim: { description: 'Cuts away the clear rim of each frame.', default: DEFAULTS.trim },
  padding: { description: 'Clear pixels between frames.', default: DEFAULTS.padding },
  extrude: { description: "Repeats each frame's edge pixels outward.", default: DEFAULTS.extrude },
  bleed: { description: 'Gives clear pixels the nearest visible colour.', default: DEFAULTS.bleed },
  merge: { description: 'Stores equal frames once.', default: DEFAULTS.merge },
  rotate: { description: 'Turns frames where that packs tighter.', default: DEFAULTS.rotate },
  powerOfTwo: { description: "Makes a page's sides powers of two.", default: DEFAULTS.powerOfTwo },
  maxSize: { description: 'The largest page, in pixels.', default: DEFAULTS.maxSize },
  scales: { description: 'One atlas is made for each.', default: DEFAULTS.scales },
});

const formats = Object.values<FormatEntry>(CATALOG).flatMap(({ name, aliases = [], title }) =>
  [name, ...aliases].map((each) => ({ const: each, description: title })),
);

export const ATLAS_SCHEMA = fileSchema('Sparkloom atlas', {
  ...AS_PEOPLE_TYPE,
  ...objectOf(atlasSchema, {
    sparkatlas: "The format's version.",
    frames: { description: 'Where each frame comes from.', items: frame },
    animations: { description: 'Named runs of frames.', items: animation },
    pack: { description: 'How frames are laid out on pages.', is: packing },
    format: { description: 'The format that Export writes.', anyOf: formats },
  }),
});
