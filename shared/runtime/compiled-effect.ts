import type { EffectProgram } from '../compiler/program';
import type { Eventually } from '../engine/compiled-cache';
import type { SystemCode } from '../engine/cpu/system-code';
import type { Sheet } from '../engine/frames/sheet';
import type { Instance } from './instance';
import type { AnyKnobs } from './knob-values';

/** All that the runtime knows of an effect. `Knobs` gives the type of each knob's value, by name. */
export interface CompiledEffect<Knobs extends object = AnyKnobs, SystemId extends string = string> {
  readonly name: string;
  /** With its lookup tables finished: masks and frame cells are in them. */
  readonly program: EffectProgram;
  /** That program with its WGSL, where it lacks that. Only the GPU back end asks for it. */
  gpuProgram?(): Promise<EffectProgram>;
  /** Each system's functions, in drawing order. Only the CPU back end asks for them. */
  code(): Eventually<readonly SystemCode[]>;
  /** Each system's sheet, in drawing order. Sheets that share an image share a texture. */
  sheets(): Eventually<readonly Sheet[]>;
  /** @internal The builder brings it, so that a game which only plays a pack does not download it. */
  readonly positionDataOf?: (instance: Instance<object>) => Float32Array<ArrayBuffer>;
  /** Never present: these carry the types. */
  readonly knobTypes?: Knobs;
  readonly systemIds?: SystemId;
}
