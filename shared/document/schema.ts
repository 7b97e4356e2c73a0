import * as z from 'zod';
import { type Light, LIGHTS } from '../light';
import type { Gradient } from '../ramps/gradient';
import { type Note, notesSchema, type SubgraphPort, subgraphPortSchema } from './graph-schema';
import { type StageBlock, stageBlockSchema } from './stage-block';
import { type Literal, VALUE_TYPES, type ValueType, type Vec2 } from './values';

// Otherwise zod probes for `eval`, which the window's content security policy reports.
z.config({ jitless: true });

export const FORMAT_VERSION = 1;
export const BLEND_MODES = ['normal', 'add', 'screen', 'multiply'] as const;
export const ON_TOP = ['newest', 'oldest'] as const;
export const EMITTER_MODES = ['flow', 'burst', 'once'] as const;
export const REPEAT_MODES = ['never', 'timed', 'whenDead'] as const;
export const PARTICLE_SPACES = ['world', 'local'] as const;
export const PATH_SHAPES = ['none', 'circle', 'eight', 'spline'] as const;
export const PATH_PLAYS = ['loop', 'pingpong', 'once'] as const;
export const PLAY_MODES = ['loop', 'stretch', 'hold'] as const;
export const FRAME_PICKS = ['all', 'frame', 'animation'] as const;
export const FILTERS = ['linear', 'nearest'] as const;
export const SLICE_MODES = ['grid', 'islands'] as const;
export const KNOB_SCALES = ['linear', 'log'] as const;

export type BlendMode = (typeof BLEND_MODES)[number];
export type OnTop = (typeof ON_TOP)[number];
export type EmitterMode = (typeof EMITTER_MODES)[number];
export type RepeatMode = (typeof REPEAT_MODES)[number];
export type ParticleSpace = (typeof PARTICLE_SPACES)[number];
export type PathPlay = (typeof PATH_PLAYS)[number];
export type PlayMode = (typeof PLAY_MODES)[number];
export type FramePick = (typeof FRAME_PICKS)[number];
export type Filter = (typeof FILTERS)[number];
export type SliceMode = (typeof SLICE_MODES)[number];
export type KnobScale = (typeof KNOB_SCALES)[number];

export interface KnobRef {
  knob: string;
}
export interface Wire {
  /** `NODE.PORT` */
  from: string;
}
/** A value that is typed in or comes from a knob. */
export type Setting = Literal | KnobRef;
export type Input = Setting | Wire;

export interface KnobKey {
  /** In seconds from the start of the effect. */
  time: number;
  value: Literal;
  /** The pace of the change to the next key. */
  ease?: string;
}

export interface ValueKnob {
  type: ValueType;
  value: Literal;
  /** By rising time. While it has any, they stand in for `value`. */
  keys?: KnobKey[];
  min?: number;
  max?: number;
  scale?: KnobScale;
  unit?: string;
  /** The heading that the studio lists it under. */
  group?: string;
}

export interface GradientKnob {
  type: 'gradient';
  value: Gradient;
  group?: string;
}

export type Knob = ValueKnob | GradientKnob;

/** The name of a frame or of an animation, or a list of such names. */
export type FrameNames = string | readonly string[];

/** It has either a `file` or an `atlas`, relative to the effect file. `textureFile` gives whichever that is. */
export interface Texture {
  /** An image, or a folder of frames. */
  file?: string;
  atlas?: string;
  /** These cut a single image into frames. Margin and spacing are in pixels. */
  slice?: SliceMode;
  columns?: number;
  rows?: number;
  margin?: number;
  spacing?: number;
  /** Left out, all of them. */
  frames?: FrameNames;
  /** While it cannot be read the default dot stands in, with a warning, and nothing is refused. */
  optional?: boolean;
}

export interface GraphNode {
  kind: string;
  in?: Record<string, Input>;
  options?: Record<string, unknown>;
  /** It hands a fitting input on, or else counts as absent. */
  bypass?: boolean;
  /** The id that it had before it was grouped or ungrouped. On a use of a subgraph, those of the nodes inside. */
  runsAs?: string | Record<string, string>;
  at?: Vec2;
}

/** What a system and a subgraph have in common. */
export interface Graph {
  notes?: Record<string, Note>;
  nodes: Record<string, GraphNode>;
}

export interface Subgraph extends Graph {
  help?: string;
  inputs?: SubgraphPort[];
  outputs?: SubgraphPort[];
}

export interface Emitter {
  mode?: EmitterMode;
  /** The system from whose particles this one's are born, in place of a mode. */
  parent?: string;
  rate?: Setting;
  rateOverDistance?: Setting;
  count?: Setting;
  interval?: Setting;
  position?: Setting;
  delay?: Setting;
  duration?: Setting;
  prewarm?: Setting;
  repeat?: RepeatMode;
  pause?: Setting;
  plays?: Setting;
  space?: ParticleSpace;
  /** One of `PATH_SHAPES`, or the name of a path that a game registers. */
  path?: string;
  pathPoints?: readonly Vec2[];
  pathClosed?: boolean;
  pathPlay?: PathPlay;
  pathScale?: Setting;
  pathSpeed?: Setting;
  pathOffset?: Setting;
}

export interface Sprite {
  size?: Setting;
  texture?: string;
  /** In place of its texture's. */
  frames?: FrameNames;
  /** Whether a particle plays all of those in turn, or gets a frame or an animation at random. */
  pick?: FramePick;
  play?: PlayMode;
  fps?: Setting;
  randomStart?: boolean;
  blendFrames?: boolean;
  filter?: Filter;
}

export interface System extends Graph {
  id: string;
  capacity?: number;
  /** The capacity is meant to hold the emitter back, so an overflow is no mistake. */
  capped?: boolean;
  blend?: BlendMode;
  onTop?: OnTop;
  emitter?: Emitter;
  sprite?: Sprite;
}

/** An effect exactly as its file has it: no default is filled in, and unknown fields ride along. */
export interface Effect {
  sparkloom: typeof FORMAT_VERSION;
  name?: string;
  /** What the preview and the stage put in their middle. A game and a bake go by the origin. */
  focus?: Vec2;
  stepRate?: number;
  light?: Light;
  glow?: { strength?: Setting; radius?: Setting; threshold?: Setting };
  knobs?: Record<string, Knob>;
  /** Named sets of values, each by its knob's name. */
  presets?: Record<string, Record<string, unknown>>;
  stage?: StageBlock;
  textures?: Record<string, Texture>;
  subgraphs?: Record<string, Subgraph>;
  systems: System[];
}

export const isKnobRef = (input: Input): input is KnobRef => typeof input === 'object' && 'knob' in input;
export const isWire = (input: Input): input is Wire => typeof input === 'object' && 'from' in input;

const LITERAL_FORMS = [z.number(), z.boolean(), z.string(), z.array(z.number())] as const;
const knobRef = z.strictObject({ knob: z.string() });
const literal = z.union(LITERAL_FORMS, 'expected a number, a list of numbers, a colour, true or false');
const setting = z.union([...LITERAL_FORMS, knobRef], 'expected a value or { "knob": NAME }');
const input = z.union(
  [...LITERAL_FORMS, knobRef, z.strictObject({ from: z.string() })],
  'expected a value, { "knob": NAME } or { "from": "NODE.PORT" }',
);

/** The name of the knob that an option is bound to, if it is. */
export function boundKnob(option: unknown): string | undefined {
  return knobRef.safeParse(option).data?.knob;
}

export const knobKeySchema = z.object({ time: z.number(), value: literal, ease: z.string().optional() });

export const valueKnobSchema = z.object({
  type: z.enum(VALUE_TYPES),
  value: literal,
  keys: z.array(knobKeySchema).optional(),
  min: z.number().optional(),
  max: z.number().optional(),
  scale: z.enum(KNOB_SCALES).optional(),
  unit: z.string().optional(),
  group: z.string().optional(),
});

export const gradientKnobSchema = z.object({
  type: z.literal('gradient'),
  value: z.custom<Gradient>((value) => value !== undefined),
  group: z.string().optional(),
});

const knobSchema = z.discriminatedUnion('type', [valueKnobSchema, gradientKnobSchema]);

const frameNames = z.union([z.string(), z.array(z.string()).min(1)], 'expected a name or a list of names');

export const textureSchema = z
  .object({
    file: z.string().min(1).optional(),
    atlas: z.string().min(1).optional(),
    slice: z.enum(SLICE_MODES).optional(),
    columns: z.int().positive().optional(),
    rows: z.int().positive().optional(),
    margin: z.int().nonnegative().optional(),
    spacing: z.int().nonnegative().optional(),
    frames: frameNames.optional(),
    optional: z.boolean().optional(),
  })
  .refine(({ file, atlas }) => (file === undefined) !== (atlas === undefined), {
    error: 'expected either a "file" or an "atlas"',
  });

export const nodeSchema = z.object({
  kind: z.string(),
  in: z.record(z.string(), input).optional(),
  options: z.record(z.string(), z.unknown()).optional(),
  bypass: z.boolean().optional(),
  runsAs: z.union([z.string(), z.record(z.string(), z.string())], 'expected an id, or ids by id').optional(),
  at: z.tuple([z.number(), z.number()]).optional(),
});

export const subgraphSchema = z.object({
  help: z.string().optional(),
  inputs: z.array(subgraphPortSchema).optional(),
  outputs: z.array(subgraphPortSchema).optional(),
  notes: notesSchema.optional(),
  nodes: z.record(z.string(), nodeSchema),
});

export const emitterSchema = z.object({
  mode: z.enum(EMITTER_MODES).optional(),
  parent: z.string().optional(),
  rate: setting.optional(),
  rateOverDistance: setting.optional(),
  count: setting.optional(),
  interval: setting.optional(),
  position: setting.optional(),
  delay: setting.optional(),
  duration: setting.optional(),
  prewarm: setting.optional(),
  repeat: z.enum(REPEAT_MODES).optional(),
  pause: setting.optional(),
  plays: setting.optional(),
  space: z.enum(PARTICLE_SPACES).optional(),
  path: z.string().optional(),
  pathPoints: z.array(z.tuple([z.number(), z.number()])).optional(),
  pathClosed: z.boolean().optional(),
  pathPlay: z.enum(PATH_PLAYS).optional(),
  pathScale: setting.optional(),
  pathSpeed: setting.optional(),
  pathOffset: setting.optional(),
});

export const spriteSchema = z.object({
  size: setting.optional(),
  texture: z.string().optional(),
  frames: frameNames.optional(),
  pick: z.enum(FRAME_PICKS).optional(),
  play: z.enum(PLAY_MODES).optional(),
  fps: setting.optional(),
  randomStart: z.boolean().optional(),
  blendFrames: z.boolean().optional(),
  filter: z.enum(FILTERS).optional(),
});

export const glowSchema = z.object({
  strength: setting.optional(),
  radius: setting.optional(),
  threshold: setting.optional(),
});

export const systemSchema = z.object({
  id: z.string().min(1),
  capacity: z.number().optional(),
  capped: z.boolean().optional(),
  blend: z.enum(BLEND_MODES).optional(),
  onTop: z.enum(ON_TOP).optional(),
  emitter: emitterSchema.optional(),
  sprite: spriteSchema.optional(),
  notes: notesSchema.optional(),
  nodes: z.record(z.string(), nodeSchema),
});

/** The shape alone. What the values mean is the compiler's to check, so that a faulty effect still opens. */
export const effectSchema = z.object({
  sparkloom: z.literal(FORMAT_VERSION),
  name: z.string().optional(),
  focus: z.tuple([z.number(), z.number()]).optional(),
  stepRate: z.number().optional(),
  light: z.enum(LIGHTS).optional(),
  glow: glowSchema.optional(),
  knobs: z.record(z.string(), knobSchema).optional(),
  presets: z.record(z.string(), z.record(z.string(), z.unknown())).optional(),
  stage: stageBlockSchema.optional(),
  textures: z.record(z.string(), textureSchema).optional(),
  subgraphs: z.record(z.string(), subgraphSchema).optional(),
  systems: z.array(systemSchema),
}) satisfies z.ZodType<Effect>;
