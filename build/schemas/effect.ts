import { KEY_EASES } from '#shared/compiler/check-keys';
import { noteSchema, subgraphPortSchema } from '#shared/document/graph-schema';
import { LIMITS } from '#shared/document/limits';
import * as file from '#shared/document/schema';
import * as settings from '#shared/document/settings';
import { stageBlockSchema, stageControlSchema, stageControlsSchema } from '#shared/document/stage-block';
import { VALUE_TYPES } from '#shared/document/values';
import { CATALOG } from '#shared/nodes/catalog';
import {
  AS_PEOPLE_TYPE,
  byName,
  either,
  fileSchema,
  type JsonSchema,
  listOf,
  objectOf,
  ref,
  when,
} from './fields.ts';
import { nodeOf } from './nodes.ts';
import { CURVE, FROM_KNOB, settingFields, VALUE_DEFINITIONS, WIRE } from './values.ts';

const { EMITTER_DEFAULTS, SPRITE_DEFAULTS } = settings;

/** The compiler passes over a field whose name starts with `$`. */
const withOwnFields = (schema: JsonSchema): JsonSchema => ({ ...schema, patternProperties: { '^\\$': {} } });

const key = objectOf(file.knobKeySchema, {
  time: { description: 'Seconds from the start of the effect.', minimum: 0, maximum: LIMITS.keySec },
  value: "The knob's value at that time.",
  ease: { description: 'The pace of the change to the next key.', enum: KEY_EASES },
});

const valueKnob = objectOf(file.valueKnobSchema, {
  type: { description: 'The type of its value.', enum: [...VALUE_TYPES, 'gradient'] },
  value: { description: 'Its value, until a game, a pack or a key sets another.', is: {} },
  keys: {
    description: 'By rising time. While it has any, they stand in for "value".',
    items: withOwnFields(key),
    maxItems: LIMITS.keys,
  },
  min: 'Where its slider starts. The value may lie below.',
  max: 'Where its slider ends. The value may lie above.',
  scale: { description: 'Of its slider. "log" needs a "min" above zero.', default: 'linear' },
  unit: 'Shown beside its value.',
  group: 'The heading that the studio lists it under.',
});

const knob: JsonSchema = {
  ...valueKnob,
  allOf: [
    ...VALUE_TYPES.map((type) => {
      const value = ref(type);
      return when(
        'type',
        { const: type },
        { properties: { value, keys: { items: { properties: { value } } } } },
      );
    }),
    when('type', { const: 'gradient' }, { properties: { value: ref('gradient') } }),
  ],
};

const texture = objectOf(file.textureSchema, {
  file: 'An image or a folder of frames, relative to the effect file.',
  atlas: 'An atlas, in place of "file".',
  slice: { description: 'How a single image is cut into frames.', default: 'grid' },
  columns: { description: 'Cells across the grid.', default: 1 },
  rows: { description: 'Cells down the grid.', default: 1 },
  margin: { description: 'Pixels around the grid.', default: 0 },
  spacing: { description: 'Pixels between its cells.', default: 0 },
  frames: 'The name of a frame or an animation, or a list of names. Left out, all of them.',
  optional: { description: 'While it cannot be read, the default dot stands in.', default: false },
});

const note = objectOf(noteSchema, {
  text: 'What a comment says.',
  near: 'The node that a comment is laid out above.',
  frame: 'The name of a frame.',
  around: 'The nodes and notes that a frame is drawn around while it has no "at".',
  color: 'Its colour in the editor.',
  at: 'Its place in the editor.',
  size: 'Its width and height in the editor.',
});

const GRAPH_FIELDS = {
  notes: { description: 'Comments and frames, by id.', is: byName(ref('note')) },
  nodes: { description: 'By id.', is: byName(ref('node')) },
};

const port = objectOf(subgraphPortSchema, {
  name: 'What wires call it.',
  type: 'The type of its value.',
  default: 'Its value while nothing is plugged in.',
  unit: 'Shown beside its value.',
  min: 'The least that the inspector offers.',
  max: 'The most that the inspector offers.',
  help: 'Shown in the inspector.',
});

const subgraph = objectOf(file.subgraphSchema, {
  help: 'Shown in search and in the inspector.',
  inputs: { description: 'Its input ports, in order.', items: ref('port'), maxItems: LIMITS.ports },
  outputs: { description: 'Its output ports, in order.', items: ref('port'), maxItems: LIMITS.ports },
  ...GRAPH_FIELDS,
});

const emitter = objectOf(file.emitterSchema, {
  mode: {
    description: 'A steady flow, repeated bursts, or one burst.',
    default: settings.DEFAULT_EMITTER_MODE,
  },
  parent: 'In place of a mode: the id of the system that it is born from.',
  ...settingFields(settings.EMITTER_SETTINGS),
  repeat: { description: 'Whether it plays again, and what it waits for.', default: EMITTER_DEFAULTS.repeat },
  space: { description: 'In "local", particles move with the emitter.', default: EMITTER_DEFAULTS.space },
  path: {
    description: 'What the emitter moves along: a shape, or a path that a game registers.',
    default: EMITTER_DEFAULTS.path,
    examples: [...file.PATH_SHAPES],
  },
  pathPoints: {
    description: "A spline's points.",
    default: EMITTER_DEFAULTS.pathPoints,
    maxItems: LIMITS.points,
  },
  pathClosed: { description: 'Joins the ends of the spline.', default: EMITTER_DEFAULTS.pathClosed },
  pathPlay: { description: 'What it does at the end of the path.', default: EMITTER_DEFAULTS.pathPlay },
});

const sprite = objectOf(file.spriteSchema, {
  ...settingFields(settings.SPRITE_SETTINGS),
  texture: 'The name of a texture. Left out, a soft dot.',
  frames: "Which of the texture's frames and animations it shows.",
  pick: {
    description: '"all" plays them in turn. The others give each particle one at random.',
    default: SPRITE_DEFAULTS.pick,
  },
  play: {
    description: '"loop" repeats the frames, "hold" plays them once, "stretch" spreads them over the life.',
    default: settings.DEFAULT_PLAY_MODE,
  },
  randomStart: { description: 'Starts on a random frame.', default: SPRITE_DEFAULTS.randomStart },
  blendFrames: { description: 'Fades each frame into the next.', default: SPRITE_DEFAULTS.blendFrames },
  filter: { description: '"nearest" keeps pixels sharp.', default: SPRITE_DEFAULTS.filter },
});

const system = objectOf(file.systemSchema, {
  id: 'Its name, which no other system has.',
  capacity: {
    description: 'The most particles alive at once.',
    default: settings.DEFAULT_CAPACITY,
    is: { type: 'integer', minimum: 1, maximum: LIMITS.capacity },
  },
  capped: { description: 'The capacity is a limit on purpose, so overflow gets no warning.', default: false },
  blend: { description: 'How its particles mix with what is behind them.', default: settings.DEFAULT_BLEND },
  onTop: { description: 'Which particles are drawn last.', default: settings.DEFAULT_ON_TOP },
  emitter: { description: 'When and where particles are born.', is: withOwnFields(emitter) },
  sprite: { description: 'What each particle shows.', is: withOwnFields(sprite) },
  ...GRAPH_FIELDS,
});

const control = withOwnFields(
  objectOf(stageControlSchema, {
    knob: 'An f32 knob, whose value the control multiplies.',
    label: 'What this effect calls the control.',
  }),
);
const turnedBy = (name: string): JsonSchema & { description: string } => ({
  description: `The knob that the stage's ${name} control turns.`,
  is: control,
});

const controls = objectOf(stageControlsSchema, {
  count: turnedBy('count'),
  size: turnedBy('size'),
  glow: turnedBy('glow'),
  force: turnedBy('force'),
  damping: turnedBy('damping'),
});

const stage = objectOf(stageBlockSchema, {
  help: 'One line on what to try.',
  controls: { description: 'By control.', is: withOwnFields(controls) },
  palette: 'The gradient knob that palettes go into.',
  trails: 'Seconds that its frames linger, until the control is set.',
});

const effect = objectOf(file.effectSchema, {
  sparkloom: "The format's version.",
  name: "Left out, the file's.",
  focus: { description: 'The point that the preview and the stage put in their middle.', default: [0, 0] },
  stepRate: {
    description: 'Steps a second.',
    default: settings.DEFAULT_STEP_RATE,
    minimum: 1,
    maximum: LIMITS.stepRate,
  },
  light: { description: 'What colours blend as.', default: settings.DEFAULT_LIGHT },
  glow: {
    description: 'Spreads bright light around it.',
    is: withOwnFields(objectOf(file.glowSchema, settingFields(settings.GLOW_SETTINGS))),
  },
  knobs: { description: 'Values that change without a recompile, by name.', is: byName(withOwnFields(knob)) },
  presets: {
    description: "Named sets of values, each by its knob's name.",
    is: byName(byName(ref('knobValue'))),
  },
  stage: { description: "How it answers the stage's controls.", is: withOwnFields(stage) },
  textures: {
    description: 'By name.',
    is: byName(withOwnFields({ ...texture, ...either('file', 'atlas') })),
  },
  subgraphs: {
    description: 'Graphs that are used as one node, by name.',
    is: byName(withOwnFields(subgraph)),
  },
  systems: {
    description: 'In drawing order.',
    is: { ...listOf(withOwnFields(system)), maxItems: LIMITS.systems },
  },
});

export const EFFECT_SCHEMA = fileSchema(
  'Sparkloom effect',
  { ...AS_PEOPLE_TYPE, ...withOwnFields(effect) },
  {
    ...VALUE_DEFINITIONS,
    curve: CURVE,
    fromKnob: FROM_KNOB,
    wire: WIRE,
    port: withOwnFields(port),
    note: withOwnFields({ ...note, ...either('text', 'frame') }),
    node: withOwnFields(nodeOf([...CATALOG.values()])),
  },
);
