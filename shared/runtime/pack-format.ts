import type { DrawnValue, EffectProgram, MaskSlot, SystemProgram } from '../compiler/program';
import type { Vec2 } from '../document/values';
import type { SystemCode } from '../engine/cpu/system-code';
import type { Shelves } from '../engine/frames/sheet-image';
import type { CompiledPlan } from '../engine/machines';
import type { Light } from '../light';

/**
 * Goes up with any change to the types below, to `EffectProgram`, or to what generated code and the engine
 * expect of each other.
 */
export const PACK_FORMAT = 2;

/** A row of a lookup table is smooth, so each word is close to the one this far before it. */
export const TABLE_LAG = 8;

/** The bits of 32-bit floats, after `passes` rounds of taking from each word the one `TABLE_LAG` before. */
export type PackedFloats = readonly [passes: number, ...differences: number[]];

export function unpackFloats([passes, ...differences]: PackedFloats): Float32Array {
  const bits = Int32Array.from(differences);
  for (let pass = 0; pass < passes; pass++)
    for (let at = TABLE_LAG; at < bits.length; at++) bits[at] = (bits[at] ?? 0) + (bits[at - TABLE_LAG] ?? 0);
  return new Float32Array(bits.buffer);
}

/** A frame's visible pixels on a page of the atlas, and where they lie in the whole frame. */
export type PackedFrame = readonly [page: number, at: Vec2, size: Vec2, offset: Vec2, wholeSize: Vec2];

/** A `Sheet`, with the frames that its image is made of in place of the image. */
export interface PackedSheet<Frame = PackedFrame> extends Shelves {
  readonly frames: readonly Frame[];
  readonly light: Light;
  readonly cells: PackedFloats;
  readonly clips: PackedFloats;
  readonly framePx: Vec2;
}

/** What only the studio and the compiler read of a system. */
type Unplayed = 'texture' | 'frames' | 'masks' | 'wgsl' | 'js' | 'liveNodes' | 'clockUses';

export interface PackedSystem<Sheet = PackedSheet, Plan = CompiledPlan> extends Omit<
  SystemProgram,
  Unplayed | 'table' | 'life' | 'stages'
> {
  readonly table: PackedFloats;
  /** For `withMask`, where it has any. */
  readonly masks?: readonly Pick<MaskSlot, 'word' | 'fill' | 'name'>[];
  readonly life:
    Exclude<SystemProgram['life'], DrawnValue> | { readonly plan: Plan; readonly table: PackedFloats };
  readonly stages: Readonly<Record<string, { readonly values: Plan }>>;
  readonly sheet: Sheet;
}

export interface PackedEffect<System = PackedSystem> extends Omit<EffectProgram, 'systems'> {
  readonly systems: readonly System[];
}

/** The WGSL of each stage. */
export type SystemShaders = Readonly<Record<string, string>>;

/** Imports what only one back end needs: its optional parts, and the code of each system of each effect. */
export type ImportCode<Code> = () => Promise<{
  readonly parts: readonly object[];
  readonly code: readonly (readonly Code[])[];
}>;

export interface PackContents {
  /** The optional parts that both back ends need. */
  readonly parts: readonly object[];
  readonly pages: readonly URL[];
  readonly gpu: ImportCode<SystemShaders>;
  readonly cpu: ImportCode<SystemCode>;
  readonly effects: Readonly<Record<string, PackedEffect>>;
}
