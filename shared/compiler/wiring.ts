import type { PortRef } from '../document/address';
import { findGraph, portsOutOf, usedName } from '../document/graphs';
import type { Effect, Graph, Subgraph } from '../document/schema';
import type { ValueType } from '../document/values';
import { own } from '../lookup';
import { CATALOG } from '../nodes/catalog';
import { buildGraph, type BuiltGraph } from './build-graph';
import { type Diagnostic, Reporter } from './diagnostic';
import { checkCrossings, type FlatGraph, flatten } from './flatten';
import { upstreamFirst } from './node-order';

/** Types do not depend on whose random numbers a graph draws, so the system's id is left empty. */
function build(effect: Effect, graph: Graph, report: Reporter, catalog = CATALOG): [FlatGraph, BuiltGraph] {
  const flat = flatten(effect, graph, report, catalog);
  const built = buildGraph({ id: '', nodes: flat.nodes }, effect.knobs, flat.report, catalog);
  checkCrossings(flat, built);
  return [flat, built];
}

function graphDiagnostics(graph: Graph, effect: Effect): Diagnostic[] {
  const report = new Reporter();
  build(effect, graph, report);
  return report.diagnostics;
}

/** Why this wire cannot be made, here or further downstream, or undefined if it can. */
export function wireProblem(effect: Effect, graphId: string, from: PortRef, to: PortRef): string | undefined {
  const graph = findGraph(effect, graphId);
  const node = own(graph?.nodes, to.node);
  if (!graph || !node) return undefined;
  const upstream = upstreamFirst(graph, [from.node]);
  // A way back through a subgraph may use ports that are not joined inside it. Building tells.
  if (upstream.includes(to.node) && upstream.every((id) => usedName(graph.nodes[id]) === undefined)) {
    return 'This wire would close a cycle: a node cannot feed itself.';
  }
  const inputs = { ...node.in, [to.port]: { from: `${from.node}.${from.port}` } };
  const wired = { ...graph, nodes: { ...graph.nodes, [to.node]: { ...node, in: inputs } } };
  const keyOf = ({ code, node: id, inside, port }: Diagnostic): string =>
    JSON.stringify([code, id, inside, port]);
  const known = new Set(graphDiagnostics(graph, effect).map(keyOf));
  const isHere = (found: Diagnostic): boolean =>
    found.node === to.node && found.port === to.port && !found.inside;
  const found = graphDiagnostics(wired, effect);
  return (found.find(isHere) ?? found.find((each) => !known.has(keyOf(each))))?.message;
}

/** The inferred type of each output, by `NODE.PORT`. */
export function outputTypes(effect: Effect, graphId: string): Map<string, ValueType> {
  return typesIn(effect, findGraph(effect, graphId) ?? { nodes: {} });
}

export function typesIn(effect: Effect, graph: Subgraph, catalog = CATALOG): Map<string, ValueType> {
  const [{ paths }, { signals }] = build(effect, graph, new Reporter(), catalog);
  const inferred = [...signals].flatMap(([runId, ports]) => {
    const [id, ...inside] = paths.get(runId) ?? [runId];
    return Object.entries(inside.length > 0 ? {} : ports).map(
      ([port, { type }]) => [`${id}.${port}`, type] as const,
    );
  });
  const declared = Object.entries(graph.nodes).flatMap(([id, node]) =>
    portsOutOf(effect, graph, node).map(({ name, type }) => [`${id}.${name}`, type] as const),
  );
  return new Map([...inferred, ...declared]);
}
