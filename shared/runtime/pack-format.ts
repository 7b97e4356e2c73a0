import type { DrawnValue, EffectProgram, SystemProgram, ValuePlan } from '../compiler/program';
import type { Vec2 } from '../document/values';
import type { SystemCode } from '../engine/cpu/system-code';
import type { Light } from '../light';

/**
 * Goes up with any change to the types below, to `EffectProgram`, or to what generated code and the engine
 * expect of each other.
 */
export const PACK_FORMAT = 1;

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

/** Its operands are counted back from its own register, so that equal runs of operations read the same. */
export type PackedOperation = readonly [name: ValuePlan['operations'][number]['name'], ...back: number[]];

export const unpackOperations = (
  firstRegister: number,
  ...packed: PackedOperation[]
): ValuePlan['operations'] =>
  packed.map(([name, ...back], at) => ({ name, args: back.map((count) => firstRegister + at - count) }));

/** A frame's visible pixels on a page of the atlas, and where they lie in the whole frame. */
export type PackedFrame = readonly [page: number, at: Vec2, size: Vec2, offset: Vec2, wholeSize: Vec2];

/** A `Sheet`, with the frames that its image is made of in place of the image. */
export interface PackedSheet<Frame = PackedFrame> {
  readonly frames: readonly Frame[];
  readonly light: Light;
  readonly cells: PackedFloats;
  readonly clips: PackedFloats;
  readonly framePx: Vec2;
}

/** What only the studio and the compiler read of a system. */
export type Unplayed = 'texture' | 'frames' | 'masks' | 'wgsl' | 'js' | 'liveNodes' | 'clockUses';

export interface PackedSystem<Code = SystemCode, Sheet = PackedSheet> extends Omit<
  SystemProgram,
  Unplayed | 'table' | 'life'
> {
  readonly table: PackedFloats;
  readonly life:
    | Exclude<SystemProgram['life'], DrawnValue>
    | { readonly plan: DrawnValue['plan']; readonly table: PackedFloats };
  readonly code: Code;
  readonly sheet: Sheet;
}

export interface PackedEffect<System = PackedSystem> extends Omit<EffectProgram, 'systems'> {
  readonly systems: readonly System[];
}
