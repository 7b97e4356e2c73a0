import type { ValueSpec } from '../document/settings';
import type { ValueType } from '../document/values';
import type { SourceProblem } from '../expression/source-error';
import type { Expr, ParentValue } from '../ir/expr';
import type { TableRow } from '../ir/types';
import type { Gizmo } from './gizmos';
import { type Options, type OptionValues, optionValues } from './options';

export interface OutputSpec {
  /** With several, the type follows from the node's inputs. */
  readonly types: readonly [ValueType, ...ValueType[]];
  readonly help: string;
}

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
  /** One of the artist's own attributes. */
  attribute(name: string, type: ValueType): Expr;
  fromParent(value: ParentValue, type: ValueType): Expr;
}

/** What output nodes hand to the step and to drawing. */
export type Channel =
  | 'spawnOffset'
  | 'lifeSec'
  | 'birthVelocity'
  | 'birthRotation'
  | 'mass'
  | 'initialValue'
  | 'childCount'
  | 'minImpact'
  | 'force'
  | 'drag'
  | 'speedLimit'
  | 'velocity'
  | 'position'
  | 'solidPosition'
  | 'solidVelocity'
  | 'impactSpeed'
  | 'nextValue'
  | 'kill'
  | 'color'
  | 'alpha'
  | 'scale'
  | 'rotation'
  | 'stretchSec'
  | 'pivot'
  | 'frame'
  | 'mapping'
  | 'dissolve'
  | 'edge'
  | 'noiseOffset'
  | 'noiseSize'
  | 'ribbonSec'
  | 'ribbonWidth'
  | 'ribbonColor'
  | 'ribbonInherits'
  | 'ribbonSoftness'
  | 'ribbonRepeat'
  | 'ribbonScroll';

/** The moment of a parent's at which children are born. */
export type Trigger = 'death' | 'birth' | 'collision' | 'path';

export interface RibbonChoices {
  readonly segments: number;
  readonly showsSprite: boolean;
  readonly isTextured: boolean;
  /** Even in a system in local space. */
  readonly isInWorld: boolean;
}

/** What an output node hands over that is not a value. */
export interface Detail {
  /** A solid's place in the order. */
  readonly order?: number;
  readonly attribute?: string;
  readonly trigger?: Trigger;
  /** The gradient of a gradient map. */
  readonly ramp?: TableRow;
  readonly ribbon?: RibbonChoices;
}

export interface Contribution extends Readonly<Partial<Record<Channel, Expr>>> {
  readonly detail?: Detail;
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

type Draft<Node extends Described<string, Options>, Implied extends keyof Node> = Omit<
  Node,
  Implied | 'inputs' | 'options'
> &
  Partial<Pick<Node, 'inputs' | 'options'>>;

export function defineNode<
  Output extends string,
  Input extends string = never,
  Specs extends Options = Record<never, never>,
>(node: Draft<ValueNode<Input, Output, Specs>, 'role'>): ValueNode {
  return { role: 'value', inputs: {}, options: {}, ...node };
}

/** In the catalog it has its own title, and the ports that its default options give it. */
export function defineVaryingNode<Specs extends Options>(
  node: Pick<ValueNode, 'kind' | 'title' | 'help' | 'keywords'> & {
    readonly options: Specs;
    vary(options: OptionValues<Specs>): Variant;
  },
): ValueNode {
  const { inputs, outputs, build } = node.vary(optionValues(node.options));
  return { role: 'value', inputs, outputs, build, ...node };
}

export function defineOutput<Input extends string = never, Specs extends Options = Record<never, never>>(
  node: Draft<OutputNode<Input, Specs>, 'role' | 'outputs'>,
): OutputNode {
  return { role: 'output', inputs: {}, outputs: {}, options: {}, ...node };
}
