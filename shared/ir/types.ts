import type { ValueType } from '../document/values';

/** The types of a graph's wires, and the whole numbers that hashing and counting need. */
export type IrType = ValueType | 'u32';
export type ScalarType = 'f32' | 'u32' | 'bool';

export function widthOf(type: IrType): 1 | 2 | 4 {
  if (type === 'vec2') return 2;
  return type === 'vec4' || type === 'color' ? 4 : 1;
}

export function scalarOf(type: IrType): ScalarType {
  return type === 'u32' || type === 'bool' ? type : 'f32';
}

/** What the engine supplies anew in each step, the same for every particle of a system. */
export const STEP_INPUTS = {
  /** Counted from 1. While drawing, the step that was last taken. */
  step: 'u32',
  stepRate: 'f32',
  seed: 'u32',
  /** The period while a loop is baked, and otherwise 0. */
  loopSec: 'f32',
  emitter: 'vec2',
  previousEmitter: 'vec2',
  /** How far the emitter has jumped since the particles were stored. */
  emitterJump: 'vec2',
  /** How far the picture is behind the newest state, in steps. */
  lag: 'f32',
  frameSize: 'vec2',
  /** Where the system's cells and clips start in its lookup table, and how many clips there are. */
  cellStart: 'u32',
  clipStart: 'u32',
  clipCount: 'u32',
  /** Birth numbers count up to this and start again. */
  numberModulus: 'u32',
  /** The particles in one burst. */
  groupSize: 'u32',
  /** Its place and its velocity. Without a pointer, this and the rest are all 0. */
  pointer: 'vec4',
  /** Whether it is present, how far it is held, and how much its mode pushes outward and around. */
  gesture: 'vec4',
  /** Each has its place, its age in seconds, and 1 if there is such a click. */
  click1: 'vec4',
  click2: 'vec4',
  click3: 'vec4',
  click4: 'vec4',
} as const satisfies Record<string, IrType>;

export type StepInputName = keyof typeof STEP_INPUTS;

/** A curve, a gradient or an ease, sampled. Equal keys mean equal samples. */
export interface TableRow {
  readonly key: string;
  readonly samples: Float32Array;
  /** The gradient knob that it was sampled from, if any. */
  readonly knob?: string;
  /** Has the engine put this mask in the table, and write where into the row. */
  readonly mask?: Mask;
}

export interface Mask {
  readonly image: { readonly texture: string } | { readonly text: string };
  readonly fill: 'area' | 'edge';
}

/** Where a tweakable value comes from. None of this reaches generated code. */
export type ValueSource =
  | { readonly kind: 'literal'; readonly components: readonly number[] }
  /** Its value is clamped to `min` and `max`. */
  | { readonly kind: 'knob'; readonly name: string; readonly min?: number; readonly max?: number };
