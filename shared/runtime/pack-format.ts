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
export const PACK_FORMAT = 3;

/** The bits of 32-bit floats, after a round for each of `lags` of taking from each word the one that far before it. */
export type PackedRun = readonly [lags: readonly number[], ...differences: number[]];

export type PackedFloats = readonly PackedRun[];

export function unpackFloats(runs: PackedFloats): Float32Array {
  const words = runs.flatMap(([lags, ...bits]) => {
    for (const lag of lags)
      for (let at = lag; at < bits.length; at++) bits[at] = ((bits[at] ?? 0) + (bits[at - lag] ?? 0)) | 0;
    return bits;
  });
  return new Float32Array(Int32Array.from(words).buffer);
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
  Unplayed | 'table' | 'life' | 'stages' | 'layoutWgsl'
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

/** The WGSL of each stage, and as `layout` that of the particles' structs. */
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
