// What `sparkloom/builder` exports alike in a browser and in Node.

export type { Diagnostic } from '../compiler/diagnostic';
export type { Effect as EffectDocument } from '../document/schema';
export { readEffect as fromText } from '../document/read';
export { writeEffect as toText } from '../document/write';
export type { Pixels } from '../image';
export type { Expr } from '../ir/expr';
export { defineNode, defineOutput, defineVariants, type NodeDefinition } from '../nodes/definition';
export { choice, numberOption, pointsOption } from '../nodes/options';
export { definePath, type PathDefinition } from '../nodes/paths';
export { color, flag, gives, givesNumeric, numeric, point, scalar, scalarOrPair } from '../nodes/ports';
export { curveOption, gradientOption } from '../nodes/ramp-options';
export { SPACE_OPTION } from '../nodes/space';
export { type Positions, positionsOf } from '../runtime/positions';
export {
  type AddOptions,
  type Behaviour,
  type BehaviourOptions,
  type Behaviours,
  behavioursOf,
} from './behaviours';
export type { Builder } from './builder';
export type { Compiled, CompileOptions } from './compile';
export { CompileError } from './compile-error';
export type { Force, ForceFunction, ParticleState } from './force-functions';
export * as ir from './ir';
export { defineKnobs, type KnobHandle, type KnobSpec, type KnobValues } from './knobs';
export type { Input, Node, Port } from './node';
export type { ParticleArrays, ParticleSetup } from './particles';
export type { BuiltEffect, EffectSpec, SystemSpec } from './write-effect';
