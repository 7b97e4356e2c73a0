import type { ValueType } from '../document/values';
import { InputError } from '../input-error';
import { quote, suggest } from '../messages';
import { type Catalog, definitionOf } from '../nodes/catalog';
import type { InputSpecs, NodeDefinition, None, OutputSpecs } from '../nodes/definition';
import type { KnobGradient } from '../nodes/ramp-options';
import type { KnobHandle, ValueOfType } from './knobs';

/** A colour and a vec4 are both four numbers, so either stands for the other. */
type Fitting<Type extends ValueType> = Type extends 'color' | 'vec4' ? 'color' | 'vec4' : Type;

/** An output of a node. With several types, which one it has follows from the node's inputs, and `compile` checks that. */
export class Port<Type extends ValueType = never> {
  /** Never present: it carries the type. */
  declare readonly gives: Record<Type, true>;

  constructor(
    readonly node: NodeSpec,
    readonly name: string,
  ) {}
}

/** A value of one of these types, or a knob. */
export type Setting<Type extends ValueType> = ValueOfType[Type] | KnobHandle<Fitting<Type>>;
type AnyPortOf<Type extends ValueType> = Type extends unknown ? Port<Type> : never;
export type Input<Type extends ValueType> = Setting<Type> | AnyPortOf<Fitting<Type>>;

export interface NodeSpec {
  readonly kind: string;
  readonly inputs: Readonly<Record<string, unknown>>;
  readonly options: Readonly<Record<string, unknown>>;
}

/** Under a symbol, so that every name is free for a port. */
export const SPEC = Symbol('node');

/** What `node` gives. Its properties are its outputs. */
export interface Node {
  readonly [SPEC]: NodeSpec;
}

interface Ports {
  readonly inputs: InputSpecs;
  readonly outputs: OutputSpecs;
}

/** The ports that a definition has under these options. */
type PortsOf<Definition, Given> = Definition extends {
  option: infer Option;
  variants: infer Variants;
  first: infer First;
}
  ? Extract<Variants[(Option extends keyof Given ? Given[Option] : First) & keyof Variants], Ports>
  : Extract<Definition, Ports>;

/** `{}` would take any property. */
type Closed<Fields> = keyof Fields extends never ? Record<string, never> : Fields;

type InputsOf<Specs extends InputSpecs> = Closed<{
  readonly [Name in keyof Specs]?: Input<Specs[Name]['types'][number]>;
}>;
type OutputsOf<Specs extends OutputSpecs> = {
  readonly [Name in keyof Specs]: Port<Specs[Name]['types'][number]>;
};

type OptionValue<Value> = Value extends KnobGradient ? KnobHandle<'gradient'> : Value;
type OptionsOf<Definition extends NodeDefinition> = {
  readonly [Name in keyof Definition['options']]?: OptionValue<Definition['options'][Name]['default']>;
};

type OfKind<Nodes extends NodeDefinition, Kind> = Extract<Nodes, { kind: Kind }>;

/** Makes a node of one of these definitions. An input that is left out has its default. */
export type NodeMaker<Nodes extends NodeDefinition> = <
  Kind extends Nodes['kind'],
  const Given extends OptionsOf<OfKind<Nodes, Kind>> | None = None,
>(
  kind: Kind,
  inputs?: NoInfer<InputsOf<PortsOf<OfKind<Nodes, Kind>, Given>['inputs']>>,
  options?: Given &
    NoInfer<
      OptionsOf<OfKind<Nodes, Kind>> &
        Record<Exclude<keyof Given, keyof OfKind<Nodes, Kind>['options']>, never>
    >,
) => Node & OutputsOf<PortsOf<OfKind<Nodes, Kind>, Given>['outputs']>;

/** A game may reuse its arrays, and a node is read again whenever its instance's behaviours change. */
function snapshotOf(fields: NodeSpec['inputs']): NodeSpec['inputs'] {
  const copyOf = (value: unknown): unknown => (Array.isArray(value) ? structuredClone(value) : value);
  return Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, copyOf(value)]));
}

export function makeNode(
  catalog: Catalog,
  kind: string,
  inputs: NodeSpec['inputs'] = {},
  options: NodeSpec['options'] = {},
): Node {
  const definition = definitionOf({ kind, options }, catalog);
  if (!definition)
    throw new InputError(`The node kind ${quote(kind)} is unknown. ${suggest(kind, [...catalog.keys()])}`);
  // Its ports would be missing, and their readers would quietly take their defaults.
  if (definition.problem) throw new InputError(`In the source of ${kind}: ${definition.problem.message}`);
  const spec = { kind, inputs: snapshotOf(inputs), options: snapshotOf(options) };
  const ports = Object.keys(definition.outputs).map((name) => [name, new Port(spec, name)] as const);
  return { [SPEC]: spec, ...Object.fromEntries(ports) };
}

export function specOf(node: Node): NodeSpec {
  const spec = (node as Partial<Node> | undefined)?.[SPEC];
  if (!spec) throw new InputError('That is not a node. Make one with node(kind, inputs, options).');
  return spec;
}
