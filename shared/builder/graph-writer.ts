import { freeName } from '../document/names';
import type { GraphNode } from '../document/schema';
import { InputError } from '../input-error';
import { postorder } from '../ir/traverse';
import { own, present } from '../lookup';
import { quote } from '../messages';
import { type Catalog, definitionOf } from '../nodes/catalog';
import { type Feed, feedOf } from '../nodes/feeds';
import { spelled } from './knobs';
import { type NodeSpec, Port, SPEC } from './node';

const feedersOf = ({ inputs }: NodeSpec): NodeSpec[] =>
  Object.values(inputs).flatMap((input) => (input instanceof Port ? [input.node] : []));

/** Writes nodes that refer to each other as a graph's nodes, which refer to ids. */
export class GraphWriter {
  readonly ids: Map<NodeSpec, string>;
  private readonly written: Map<string, GraphNode>;
  /** What is to go into each output of which a system has one, by its kind. */
  private readonly gathered = new Map<string, { input: string; port: Port }>();

  constructor(
    private readonly catalog: Catalog,
    existing: Readonly<Record<string, GraphNode>> = {},
    ids: Iterable<[NodeSpec, string]> = [],
  ) {
    this.ids = new Map(ids);
    this.written = new Map(Object.entries(existing));
  }

  /** An output acts as it is. A shape, a field or the like is wired to where the studio would wire it. */
  add(spec: NodeSpec, feed = this.feedOf(spec)): void {
    if (!feed) return this.write(spec);
    const { output, input, withWire = feed.withValue } = feed;
    const port = new Port(spec, feed.port);
    const earlier = this.gathered.get(output);
    const target = this.catalog.get(output);
    if ((target?.role === 'output' && target.count === 'any') || (earlier && !withWire))
      return this.write({ kind: output, inputs: { [input]: port }, options: {} });
    const joiner = earlier &&
      withWire && { kind: withWire, inputs: { a: earlier.port, b: port }, options: {} };
    this.gathered.set(output, { input, port: joiner ? new Port(joiner, 'out') : port });
  }

  /** `required` are kinds to add, with their defaults, if there is none. */
  finish(required: readonly string[]): Record<string, GraphNode> {
    for (const [kind, { input, port }] of this.gathered)
      this.write({ kind, inputs: { [input]: port }, options: {} });
    const kinds = new Set([...this.written.values()].map(({ kind }) => kind));
    for (const kind of required) if (!kinds.has(kind)) this.write({ kind, inputs: {}, options: {} });
    return Object.fromEntries(this.written);
  }

  private feedOf({ kind, options }: NodeSpec): Feed | undefined {
    const definition = definitionOf({ kind, options }, this.catalog);
    if (definition?.role !== 'value') return undefined;
    const feed = feedOf(kind, this.catalog);
    if (feed && own(definition.outputs, feed.port)) return feed;
    throw new InputError(`${kind} does nothing by itself. Give one of its outputs to another node instead.`);
  }

  private write(root: NodeSpec): void {
    for (const spec of postorder([root], feedersOf)) {
      const taken = [...this.written.keys(), ...this.ids.values()];
      const id = this.ids.get(spec) ?? freeName(spec.kind.replace(/.*\./, ''), taken);
      this.ids.set(spec, id);
      const inputs = Object.entries(spelled(spec.inputs)).map(([port, input]) => [
        port,
        this.inputFor(port, input),
      ]);
      const options = spelled(spec.options);
      this.written.set(id, {
        kind: spec.kind,
        ...(inputs.length > 0 && { in: Object.fromEntries(inputs) as GraphNode['in'] }),
        ...(Object.keys(options).length > 0 && { options }),
      });
    }
  }

  private inputFor(port: string, input: unknown): unknown {
    if (input instanceof Port)
      return { from: `${present(this.ids.get(input.node), 'a feeder')}.${input.name}` };
    if (typeof input !== 'object' || input === null || !(SPEC in input)) return input;
    const [output = 'out'] = Object.keys(input);
    throw new InputError(
      `${quote(port)} is given a whole node. Give it one of that node's outputs, such as .${output}.`,
    );
  }
}
