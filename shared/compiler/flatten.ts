import { parseWire, type PortRef } from '../document/address';
import { expansionOf, expansionProblem } from '../document/expansion';
import type { SubgraphPort } from '../document/graph-schema';
import {
  isPortsNode,
  type Library,
  OUTPUTS_KIND,
  portsOutOf,
  usedName,
  usedSubgraph,
} from '../document/graphs';
import { leavesOf, pathKey } from '../document/run-ids';
import {
  type Effect,
  type Graph,
  type GraphNode,
  type Input,
  isKnobRef,
  isWire,
  type Subgraph,
  type Wire,
} from '../document/schema';
import { literalFits, typeFits, type ValueType } from '../document/values';
import { own } from '../lookup';
import { quote, suggest } from '../messages';
import { type Catalog, CATALOG, definitionOf } from '../nodes/catalog';
import type { NodeDefinition } from '../nodes/definition';
import { portDefault, portsDefinitions, subgraphDefinition } from '../nodes/subgraphs';
import type { BuiltGraph } from './build-graph';
import { type Place, placeOfPath, Reporter } from './diagnostic';
import { fitType, listTypes, resolveSetting } from './resolve-setting';

/** A wire into a subgraph's port, whose type can be checked only once the graph is built. */
interface Crossing {
  readonly port: string;
  readonly type: ValueType;
  readonly written: Wire;
  readonly wire: Wire;
  readonly report: Reporter;
}

/** A graph with every use of a subgraph written out, so that only nodes of the catalog are left. */
export interface FlatGraph {
  /** By the ids that they run under. */
  readonly nodes: Record<string, GraphNode>;
  /** The way to each, through uses of subgraphs. One that is missing here is in the graph itself, under that id. */
  readonly paths: ReadonlyMap<string, readonly string[]>;
  /** Takes those ids, and reports on the nodes that the author wrote. */
  readonly report: Reporter;
  readonly crossings: readonly Crossing[];
}

/** One graph, as one use sees it. */
interface Scope {
  readonly graph: Subgraph;
  readonly path: readonly string[];
  readonly outer?: { readonly scope: Scope; readonly use: GraphNode };
}

/** `graph` is a system, or a subgraph by itself, whose inputs then hold their defaults. */
export function flatten(effect: Effect, graph: Graph, report = new Reporter(), catalog = CATALOG): FlatGraph {
  const isPlain = (node: GraphNode): boolean =>
    usedName(node) === undefined && !isPortsNode(node) && node.runsAs === undefined;
  const unchanged = { nodes: graph.nodes, paths: new Map(), report, crossings: [] };
  if (Object.values(graph.nodes).every(isPlain)) return unchanged;
  // `checkSize` reports that. The editor still shows such a graph, with what types it can infer.
  if (expansionProblem(expansionOf(effect, graph))) return unchanged;
  return new Flattener(effect, graph, report, catalog).result();
}

export function checkCrossings({ crossings }: FlatGraph, { signals }: BuiltGraph): void {
  for (const { port, type, written, wire, report } of crossings) {
    const source = parseWire(wire);
    const given = own(signals.get(source.node), source.port)?.type;
    if (given && !typeFits(given, type)) reportMismatch(port, type, written, given, report);
  }
}

function reportMismatch(
  port: string,
  wanted: string,
  { from }: Wire,
  given: ValueType,
  report: Reporter,
): void {
  const cause = `${quote(port)} takes the type ${wanted}, but ${quote(from)} gives ${given}.`;
  report.error('wrong-type', `${cause} Wire in a value of that type.`);
}

class Flattener {
  private readonly nodes = new Map<string, GraphNode>();
  private readonly crossings: Crossing[] = [];
  private readonly runIds: Map<string, string>;
  private readonly paths: Map<string, readonly string[]>;
  /** What comes out of each port of a subgraph that has been followed. */
  private readonly followed = new Map<string, Input | undefined>();
  private readonly underWay = new Set<string>();

  constructor(
    private readonly effect: Effect,
    private readonly root: Graph,
    private readonly report: Reporter,
    private readonly catalog: Catalog,
  ) {
    const leaves = leavesOf(effect, root);
    this.runIds = new Map(leaves.map(({ path, runId }) => [pathKey(path), runId]));
    this.paths = new Map(leaves.map(({ path, runId }) => [runId, path]));
  }

  result(): FlatGraph {
    const { paths, crossings } = this;
    this.writeOut({ graph: this.root, path: [] });
    const report = this.report.translating((place: Place) => {
      const path = place.node === undefined ? undefined : paths.get(place.node);
      return path ? { ...place, ...placeOfPath(path) } : place;
    });
    return { nodes: Object.fromEntries(this.nodes), paths, report, crossings };
  }

  private writeOut(scope: Scope): void {
    let outputsId: string | undefined;
    for (const [id, node] of Object.entries(scope.graph.nodes)) {
      const report = this.report.at(placeOfPath([...scope.path, id]));
      const [name, inner] = [usedName(node), enter(this.effect, scope, id)];
      if (inner) {
        if (node.bypass) continue;
        this.checkPorts(scope, node, subgraphDefinition(name ?? '', inner.graph), report);
        this.writeOut(inner);
      } else if (name !== undefined) {
        const fix = suggest(name, Object.keys(this.effect.subgraphs ?? {}));
        report.error('unknown-subgraph', `The effect has no subgraph ${quote(name)}. ${fix}`);
      } else if (!isPortsNode(node)) {
        this.writeNode(scope, id, node, report);
      } else if (this.effect.systems.some((system) => system === scope.graph)) {
        report.error('no-subgraph', 'This node shows the ports of a subgraph, but is in none. Remove it.');
      } else {
        if (node.kind === OUTPUTS_KIND && outputsId !== undefined) {
          const cause = `A subgraph has one Outputs node, and ${quote(outputsId)} is one already.`;
          report.error('repeated-output', `${cause} Remove one of them.`);
        } else if (node.kind === OUTPUTS_KIND) outputsId = id;
        const definition = portsDefinitions(scope.graph).find(({ kind }) => kind === node.kind);
        if (definition) this.checkPorts(scope, node, definition, report);
      }
    }
  }

  private writeNode(scope: Scope, id: string, node: GraphNode, report: Reporter): void {
    const inputs = Object.entries(node.in ?? {}).flatMap(([port, written]): [string, Input][] => {
      const here = report.at({ port });
      const input = this.read(scope, port, written, here);
      const spec = own(definitionOf(node, this.catalog)?.inputs, port);
      const given = isWire(written) ? this.portOf(scope, parseWire(written))?.type : undefined;
      if (!spec || !given || !isWire(written) || fitType(given, spec))
        return input === undefined ? [] : [[port, input]];
      // Later, the message would speak of a value that the author did not write here.
      reportMismatch(port, listTypes(spec), written, given, here);
      return [];
    });
    this.nodes.set(this.runIdOf(scope, id), { ...node, in: Object.fromEntries(inputs), runsAs: undefined });
  }

  private checkPorts(scope: Scope, node: GraphNode, { title, inputs }: NodeDefinition, at: Reporter): void {
    for (const [port, written] of Object.entries(node.in ?? {})) {
      const [spec, report] = [own(inputs, port), at.at({ port })];
      if (!spec) {
        const fix = suggest(port, Object.keys(inputs));
        report.error('unknown-port', `${quote(title)} has no port ${quote(port)}. ${fix}`);
      } else if (isWire(written)) {
        const wire = this.read(scope, port, written, report);
        if (wire !== undefined && isWire(wire))
          this.crossings.push({ port, type: spec.types[0], written, wire, report });
        else resolveSetting(port, wire, spec, this.effect.knobs, report);
      } else resolveSetting(port, written, spec, this.effect.knobs, report);
    }
  }

  /** As `follow`, with a report of a wire that leads nowhere. */
  private read(scope: Scope, port: string, input: Input, report: Reporter): Input | undefined {
    if (!isWire(input)) return input;
    const [from, { nodes }] = [parseWire(input), scope.graph];
    const feeder = own(nodes, from.node);
    const subject = `${quote(port)} is wired from ${quote(input.from)}`;
    const used = usedSubgraph(this.effect, feeder);
    const names = portsOutOf(this.effect, scope.graph, feeder).map(({ name }) => name);
    if (!feeder) {
      const fix = suggest(from.node, Object.keys(nodes));
      report.error('unknown-node', `${subject}, but this graph has no node ${quote(from.node)}. ${fix}`);
    } else if ((used || isPortsNode(feeder)) && !names.includes(from.port)) {
      report.error('unknown-port', `${subject}, but there is no such port. ${suggest(from.port, names)}`);
    }
    return this.follow(scope, input, report);
  }

  /** What an input comes to beyond all ports: a value, a knob, or a wire from a node that runs. */
  private follow(scope: Scope, input: Input | undefined, report: Reporter): Input | undefined {
    if (input === undefined || !isWire(input)) return input;
    const { node: id, port } = parseWire(input);
    const feeder = own(scope.graph.nodes, id);
    if (!feeder) return undefined;
    if (usedName(feeder) === undefined && !isPortsNode(feeder))
      return { from: `${this.runIdOf(scope, id)}.${port}` };

    const key = pathKey([...scope.path, id, port]);
    if (this.underWay.has(key)) {
      report.error('cycle', `${quote(input.from)} is wired from itself. Remove a wire to break the cycle.`);
    } else if (!this.followed.has(key)) {
      this.underWay.add(key);
      this.followed.set(key, this.cross(scope, id, port, report));
      this.underWay.delete(key);
    }
    return this.followed.get(key);
  }

  private cross(scope: Scope, id: string, port: string, report: Reporter): Input | undefined {
    const feeder = own(scope.graph.nodes, id);
    const inner = enter(this.effect, scope, id);
    const declared = this.portOf(scope, { node: id, port });
    if (!declared) return undefined;
    if (inner && feeder?.bypass)
      return this.follow(scope, passedThrough(inner.graph, feeder, declared.type), report);

    const [side, holder] = inner
      ? [inner, Object.values(inner.graph.nodes).find(({ kind }) => kind === OUTPUTS_KIND)]
      : [scope.outer?.scope, scope.outer?.use];
    const given = side && this.follow(side, own(holder?.in, port), report);
    // `checkPorts` reports a value that does not fit, once, and not at each node that it would reach.
    return given !== undefined && this.fits(given, declared.type) ? given : portDefault(declared);
  }

  private portOf({ graph }: Scope, { node, port }: PortRef): SubgraphPort | undefined {
    return portsOutOf(this.effect, graph, own(graph.nodes, node)).find(({ name }) => name === port);
  }

  private fits(input: Input, type: ValueType): boolean {
    if (isWire(input)) return true;
    if (!isKnobRef(input)) return literalFits(input, type);
    const knob = own(this.effect.knobs, input.knob);
    return knob !== undefined && knob.type !== 'gradient' && typeFits(knob.type, type);
  }

  private runIdOf({ path }: Scope, id: string): string {
    return this.runIds.get(pathKey([...path, id])) ?? id;
  }
}

function enter(library: Library, scope: Scope, id: string): Scope | undefined {
  const use = own(scope.graph.nodes, id);
  const graph = usedSubgraph(library, use);
  return use && graph && { graph, path: [...scope.path, id], outer: { scope, use } };
}

/** A bypassed use hands on the first wire that comes in with the type that is wanted. */
function passedThrough({ inputs = [] }: Subgraph, use: GraphNode, wanted: ValueType): Input | undefined {
  return inputs
    .filter(({ type }) => typeFits(type, wanted))
    .map(({ name }) => own(use.in, name))
    .find((input) => input !== undefined && isWire(input));
}
