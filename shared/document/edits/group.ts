import { typesIn } from '../../compiler/wiring';
import { own } from '../../lookup';
import { definitionIn, portDefault } from '../../nodes/subgraphs';
import { parseWire, type PortRef } from '../address';
import { expansionOf, expansionProblem } from '../expansion';
import type { SubgraphPort } from '../graph-schema';
import { findGraph, INPUTS_KIND, isPortsNode, OUTPUTS_KIND, subgraphKind } from '../graphs';
import type { Edit } from '../history';
import { freeName } from '../names';
import { keepRunIds, leavesOf, pathKey } from '../run-ids';
import { type Graph, type GraphNode, isWire, type Subgraph, type Wire } from '../schema';
import type { ValueSpec } from '../settings';
import { literalFits, sameLiteral, type ValueType, type Vec2 } from '../values';
import { copyOf, setGrouped } from './fields';
import { tidyNotes, wholePixels } from './notes';

/** From a node's left edge to that of a neighbour, with room for wires between them. */
const COLUMN_PX = 240;

/** What is selected in a graph. */
export interface Chosen {
  readonly nodes: readonly string[];
  readonly notes?: readonly string[];
}

/** The top left corner of those that have a place. */
function cornerOf(things: readonly { readonly at?: Vec2 }[]): Vec2 | undefined {
  const places = things.flatMap(({ at }) => (at ? [at] : []));
  if (places.length === 0) return undefined;
  return [Math.min(...places.map(([x]) => x)), Math.min(...places.map(([, y]) => y))];
}

/** Where a use stands in place of these nodes: level with the highest, and half way along. */
export function standInPlace(nodes: readonly GraphNode[]): Vec2 | undefined {
  const corner = cornerOf(nodes);
  const right = Math.max(...nodes.map(({ at }) => at?.[0] ?? -Infinity));
  return corner && wholePixels([(corner[0] + right) / 2, corner[1]]);
}

/** A new node for one side of a subgraph's ports, beside all that it holds. */
export function portsNode({ nodes, notes = {} }: Graph, kind: string): GraphNode {
  const things = [...Object.values(nodes), ...Object.values(notes)];
  const [corner, top] = [cornerOf(things), cornerOf(Object.values(nodes))];
  if (!corner || !top) return { kind };
  const rights = things.flatMap(({ at, ...rest }) =>
    at ? [at[0] + ('size' in rest && rest.size ? rest.size[0] + COLUMN_PX / 4 : COLUMN_PX)] : [],
  );
  return { kind, at: [kind === INPUTS_KIND ? corner[0] - COLUMN_PX : Math.max(...rights), top[1]] };
}

/** A port that takes after the input that it is made for. */
export function portLike(name: string, type: ValueType, spec: ValueSpec | undefined): SubgraphPort {
  const { default: given, unit, min, max } = spec ?? {};
  const hasDefault =
    given !== undefined && literalFits(given, type) && !sameLiteral(given, portDefault({ type }));
  return copyOf({ name, type, default: hasDefault ? given : undefined, unit, min, max });
}

const wiresOf = (nodes: Graph['nodes']): [to: PortRef, wire: Wire][] =>
  Object.entries(nodes).flatMap(([node, { in: inputs = {} }]) =>
    Object.entries(inputs).flatMap(([port, input]): [PortRef, Wire][] =>
      isWire(input) ? [[{ node, port }, input]] : [],
    ),
  );

/**
 * Moves nodes and notes into the new subgraph `name`, and puts a use of it, `useId`, in their place. Each source of a
 * wire that crosses the edge becomes a port. Every node goes on running under the id that it had.
 */
export function groupNodes(graphId: string, chosen: Chosen, name: string, useId: string): Edit {
  return (draft) => {
    const graph = findGraph(draft, graphId);
    if (!graph || own(draft.subgraphs, name) || own(graph.nodes, useId)) return;
    const moving = Object.entries(graph.nodes).filter(
      ([id, node]) => chosen.nodes.includes(id) && !isPortsNode(node),
    );
    if (moving.length === 0 || expansionProblem(expansionOf(draft, graph))) return;
    const [leaves, types] = [leavesOf(draft, graph), typesIn(draft, graph)];

    const inner: Subgraph = { nodes: copyOf(Object.fromEntries(moving)) };
    const moved = new Set(Object.keys(inner.nodes));
    for (const [id, node] of Object.entries(inner.nodes)) {
      Reflect.deleteProperty(graph.nodes, id);
      delete node.runsAs;
    }
    for (const [id, note] of Object.entries(graph.notes ?? {})) {
      if (!chosen.notes?.includes(id)) continue;
      setGrouped(inner, 'notes', id, copyOf(note));
      setGrouped(graph, 'notes', id, undefined);
    }

    const at = standInPlace(Object.values(inner.nodes));
    const use: GraphNode = { kind: subgraphKind(name), ...(at && { at }) };
    const [inputsId, outputsId] = [freeName('inputs', [...moved]), freeName('outputs', [...moved])];
    const [inputsNode, outputsNode] = [portsNode(inner, INPUTS_KIND), portsNode(inner, OUTPUTS_KIND)];

    /** Reroutes the wires into `nodes` that cross the edge, so that they go into `entry` and come out of `exitId`. */
    const cut = (nodes: Graph['nodes'], entry: GraphNode, exitId: string): SubgraphPort[] => {
      const ports = new Map<string, SubgraphPort>();
      for (const [to, wire] of wiresOf(nodes)) {
        const from = parseWire(wire);
        if (moved.has(from.node) === moved.has(to.node)) continue;
        const spec = own(definitionIn(draft, graphId, nodes[to.node])?.inputs, to.port);
        // "a" and "out" say little, so the other end may have the better name.
        const word = [to.port, from.port].find((each) => each.length > 1 && each !== 'out') ?? 'value';
        const free = freeName(
          word,
          [...ports.values()].map((each) => each.name),
        );
        const type = types.get(wire.from) ?? spec?.types[0] ?? 'f32';
        const port = ports.get(wire.from) ?? portLike(free, type, spec);
        ports.set(wire.from, port);
        setGrouped(entry, 'in', port.name, { from: wire.from });
        wire.from = `${exitId}.${port.name}`;
      }
      return [...ports.values()];
    };
    const inputs = cut(inner.nodes, use, inputsId);
    const outputs = cut(graph.nodes, outputsNode, useId);

    tidyNotes(inner);
    setGrouped(draft, 'subgraphs', name, {
      ...(inputs.length > 0 && { inputs }),
      ...(outputs.length > 0 && { outputs }),
      ...inner,
      nodes: { [inputsId]: inputsNode, ...inner.nodes, [outputsId]: outputsNode },
    });
    graph.nodes[useId] = use;
    tidyNotes(graph, [useId]);
    const wanted = leaves.map(
      ({ path, runId }) => [pathKey(moved.has(path[0]) ? [useId, ...path] : path), runId] as const,
    );
    keepRunIds(draft, graph, new Map(wanted));
  };
}
