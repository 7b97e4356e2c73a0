import type { ValueSpec } from '../document/settings';
import type { ValueType } from '../document/values';
import type { SourceProblem } from '../expression/source-error';
import type { Expr, ParentValue } from '../ir/expr';
import { present } from '../lookup';
import type { Contribution } from './contribution';
import type { Gizmo } from './gizmos';
import { choice, type Options, type OptionSpec, type OptionValues, optionValues } from './options';

export interface InputSpec<Type extends ValueType = ValueType> extends ValueSpec {
  readonly types: readonly [Type, ...Type[]];
}

export interface OutputSpec<Type extends ValueType = ValueType> {
  /** With several, the type follows from the node's inputs. */
  readonly types: readonly [Type, ...Type[]];
  readonly help: string;
}

/** What a particle found of the others of its system, at the end of the last step. */
export type Neighbours = Readonly<Record<'count' | 'gradient' | 'velocity', Expr>>;

/** What a node may use besides its inputs. */
export interface BuildContext<Specs extends Options = Options> {
  readonly options: OptionValues<Specs>;
  /** A new number in [0, 1) with each call, fixed for a particle's whole life. */
  readonly random: () => Expr;
  /** Puts a warning on the node. */
  readonly warn: (code: string, message: string) => void;
  /** A new u32 with each call, the same for all particles. */
  salt(): Expr;
  /** The integral of `rate` over the particle's age. */
  integral(rate: Expr): Expr;
  /** A new search with each call. `radiusPx` is at least 1, and the same for all particles. */
  neighbours(radiusPx: Expr): Neighbours;
  /** One of the artist's own attributes. */
  attribute(name: string, type: ValueType): Expr;
  fromParent(value: ParentValue, type: ValueType): Expr;
}

export type Stage = 'spawn' | 'update' | 'look';

interface Described<Input extends string, Specs extends Options> {
  /** The part before the dot is its family. */
  readonly kind: string;
  readonly title: string;
  readonly help: string;
  readonly inputs: Readonly<Record<Input, ValueSpec>>;
  readonly options: Specs;
  /** What the preview draws for it, with handles on its inputs. */
  readonly gizmos?: readonly Gizmo<NoInfer<Input>>[];
  /** Other words that search finds it by. The first is as good as its title. */
  readonly keywords?: readonly string[];
  /** The inputs that it hands on when bypassed. Without this, maths hands on any, and a source none. */
  readonly passes?: readonly string[];
  /** For a node whose ports follow from its options. `definitionOf` applies it. */
  vary?(options: OptionValues<Specs>): Variant;
  /** A mistake in its source, which keeps it from being built. Its ports are then only those that are known. */
  readonly problem?: SourceProblem;
}

/** Works out values for other nodes. */
export interface ValueNode<
  Input extends string = string,
  Output extends string = string,
  Specs extends Options = Options,
> extends Described<Input, Specs> {
  readonly role: 'value';
  readonly outputs: Readonly<Record<Output, OutputSpec>>;
  build(inputs: Readonly<Record<Input, Expr>>, context: BuildContext<Specs>): Record<NoInfer<Output>, Expr>;
}

/** Acts on particles. Only what leads to one of these is run. */
export interface OutputNode<Input extends string = string, Specs extends Options = Options> extends Described<
  Input,
  Specs
> {
  readonly role: 'output';
  readonly outputs: Readonly<Record<string, OutputSpec>>;
  readonly stage: Stage;
  /** How many a system has. */
  readonly count: 'exactly one' | 'at most one' | 'any';
  build(inputs: Readonly<Record<Input, Expr>>, context: BuildContext<Specs>): Contribution;
}

export type NodeDefinition = ValueNode | OutputNode;

/** What a node is under one choice of its options. */
export type Variant = Pick<ValueNode, 'inputs' | 'outputs' | 'build' | 'keywords' | 'problem'> &
  Partial<Pick<ValueNode, 'title' | 'help'>>;

export type InputSpecs = Readonly<Record<string, ValueSpec>>;
export type OutputSpecs = Readonly<Record<string, OutputSpec>>;
export type None = Record<never, never>;

// These three keep a definition's names and types, from which the builder's own types follow.

export interface ValueNodeOf<
  Kind extends string,
  Inputs extends InputSpecs,
  Outputs extends OutputSpecs,
  Specs extends Options = None,
> extends ValueNode {
  readonly kind: Kind;
  readonly inputs: Inputs;
  readonly outputs: Outputs;
  readonly options: Specs;
}

export interface OutputNodeOf<
  Kind extends string,
  Inputs extends InputSpecs,
  Specs extends Options,
> extends OutputNode {
  readonly kind: Kind;
  readonly inputs: Inputs;
  readonly outputs: None;
  readonly options: Specs;
}

export interface VariantsNode<
  Kind extends string,
  Option extends string,
  Variants extends Readonly<Record<string, Variant>>,
  First extends keyof Variants,
> extends ValueNodeOf<Kind, InputSpecs, OutputSpecs, Record<Option, OptionSpec<keyof Variants & string>>> {
  readonly option: Option;
  readonly variants: Variants;
  /** The option's default. */
  readonly first: First;
}

export interface VariantOf<Inputs extends InputSpecs, Outputs extends OutputSpecs> extends Variant {
  readonly inputs: Inputs;
  readonly outputs: Outputs;
}

type NamesIn<Ports> = keyof Ports & string;

type Draft<Node, Kind, Inputs, Specs> = NoInfer<
  Omit<Node, 'role' | 'kind' | 'inputs' | 'outputs' | 'options'>
> & {
  readonly kind: Kind;
  readonly inputs?: Inputs;
  readonly options?: Specs;
};

export function defineNode<
  const Kind extends string,
  Outputs extends OutputSpecs,
  Inputs extends InputSpecs = None,
  Specs extends Options = None,
>(
  node: Draft<ValueNode<NamesIn<Inputs>, NamesIn<Outputs>, Specs>, Kind, Inputs, Specs> & {
    readonly outputs: Outputs;
  },
): NoInfer<ValueNodeOf<Kind, Inputs, Outputs, Specs>>;
export function defineNode(node: Omit<ValueNode, 'role' | 'inputs' | 'options'>): ValueNode {
  return { role: 'value', inputs: {}, options: {}, ...node };
}

export function defineOutput<
  const Kind extends string,
  Inputs extends InputSpecs = None,
  Specs extends Options = None,
>(
  node: Draft<OutputNode<NamesIn<Inputs>, Specs>, Kind, Inputs, Specs>,
): NoInfer<OutputNodeOf<Kind, Inputs, Specs>>;
export function defineOutput(node: Omit<OutputNode, 'role' | 'inputs' | 'outputs' | 'options'>): OutputNode {
  return { role: 'output', inputs: {}, outputs: {}, options: {}, ...node };
}

type Heading<Kind> = Pick<ValueNode, 'title' | 'help' | 'keywords'> & { readonly kind: Kind };

/** In the catalog it has its own title, and the ports that its default options give it. */
export function defineVaryingNode<const Kind extends string, Specs extends Options>(
  node: Heading<Kind> & { readonly options: Specs; vary(options: OptionValues<Specs>): Variant },
): ValueNodeOf<Kind, InputSpecs, OutputSpecs, Specs> {
  const { inputs, outputs, build } = node.vary(optionValues(node.options));
  return { role: 'value', inputs, outputs, build, ...node };
}

/** A varying node with one option, which chooses among a fixed set of variants. */
export function defineVariants<
  const Kind extends string,
  const Option extends string,
  Variants extends Readonly<Record<string, Variant>>,
  const First extends NamesIn<Variants>,
>({
  optionHelp,
  ...node
}: Heading<Kind> & {
  readonly option: Option;
  readonly optionHelp: string;
  readonly variants: Variants;
  readonly first: First;
}): VariantsNode<Kind, Option, Variants, First> {
  const { option, variants, first } = node;
  const others = Object.keys(variants).filter((name) => name !== first);
  const spec: OptionSpec<NamesIn<Variants>> = choice([first, ...others], optionHelp);
  const options = { [option]: spec } as Record<Option, typeof spec>;
  const vary = (chosen: OptionValues<typeof options>): Variant =>
    present<Variant>(variants[chosen[option]], 'a variant');
  return { ...node, ...defineVaryingNode({ ...node, options, vary }) };
}
