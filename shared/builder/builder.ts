import type { BuiltInNode } from '../nodes/catalog';
import type { NodeDefinition, None } from '../nodes/definition';
import type { PATHS } from '../nodes/paths';
import type { AnyKnobs } from '../runtime/knob-values';
import { type Compiled, type CompileOptions, compileWith } from './compile';
import { type Extensions, vocabularyWith } from './extensions';
import type { ImageReader } from './image-reader';
import type { KnobHandles, KnobValues } from './knobs';
import { makeNode, type NodeMaker } from './node';
import { type BuiltEffect, type EffectSpec, writeEffectSpec } from './write-effect';

/** Its functions know the built-in nodes and paths, and those that it was created with. They need no `this`. */
export interface Builder<Nodes extends NodeDefinition = never, PathName extends string = never> {
  readonly node: NodeMaker<BuiltInNode | Nodes>;
  /** An ordinary effect: `compile` it, or save `toText` of it for the studio. */
  readonly effect: <
    Handles extends KnobHandles = None,
    TextureName extends string = never,
    SystemId extends string = string,
  >(
    spec: EffectSpec<Handles, (typeof PATHS)[number]['name'] | PathName, TextureName, SystemId>,
  ) => BuiltEffect<KnobValues<NoInfer<Handles>>, NoInfer<SystemId>>;
  /** Takes an effect or the text of a `.sparkloom` file, and gives what `runtime.load` takes. */
  readonly compile: <Knobs extends object = AnyKnobs, SystemId extends string = string>(
    effect: BuiltEffect<Knobs, SystemId> | string,
    options?: CompileOptions,
  ) => Promise<Compiled<Knobs, SystemId>>;
}

/** A builder with nodes and paths of the game's own, which no other builder sees. */
export type CreateBuilder = <Nodes extends NodeDefinition = never, PathName extends string = never>(
  extensions?: Extensions<Nodes, PathName>,
) => Builder<Nodes, PathName>;

export function buildersReadingWith(reader: ImageReader): CreateBuilder {
  const create = (extensions: Extensions<NodeDefinition, string> = {}): Record<keyof Builder, unknown> => {
    const vocabulary = vocabularyWith(extensions);
    return {
      node: makeNode.bind(undefined, vocabulary.nodes),
      effect: writeEffectSpec.bind(undefined, vocabulary.nodes),
      compile: compileWith.bind(undefined, vocabulary, reader),
    };
  };
  return create as CreateBuilder;
}
