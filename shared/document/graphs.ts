import { postorder } from '../ir/traverse';
import { own } from '../lookup';
import type { SubgraphPort } from './graph-schema';
import type { Effect, Graph, GraphNode, Subgraph, System } from './schema';

/** Inside a subgraph, the node that its input ports come out of, and the node that its output ports go into. */
export const INPUTS_KIND = 'ports.inputs';
export const OUTPUTS_KIND = 'ports.outputs';

const KIND_PREFIX = 'subgraph.';
const ID_PREFIX = 'subgraph:';

type Kinded = Pick<GraphNode, 'kind'>;
export type Library = Pick<Effect, 'subgraphs'>;

const after = (prefix: string, text: string | undefined): string | undefined =>
  text?.startsWith(prefix) ? text.slice(prefix.length) : undefined;

export const isPortsNode = ({ kind }: Kinded): boolean => kind === INPUTS_KIND || kind === OUTPUTS_KIND;

/** The kind of the nodes that are uses of this subgraph. */
export const subgraphKind = (name: string): string => KIND_PREFIX + name;
export const usedName = (node: Kinded | undefined): string | undefined => after(KIND_PREFIX, node?.kind);

export function usedSubgraph({ subgraphs }: Library, node: Kinded | undefined): Subgraph | undefined {
  const name = usedName(node);
  return name === undefined ? undefined : own(subgraphs, name);
}

/** The ports that come out of a node of `graph` that is a use of a subgraph, or its Inputs. */
export function portsOutOf(library: Library, graph: Subgraph, node: Kinded | undefined): SubgraphPort[] {
  return (node?.kind === INPUTS_KIND ? graph.inputs : usedSubgraph(library, node)?.outputs) ?? [];
}

/** A graph's id is a system's id, or this. It goes wherever an address or an edit of nodes names a system. */
export const subgraphId = (name: string): string => ID_PREFIX + name;
export const subgraphNameOf = (graphId: string | undefined): string | undefined => after(ID_PREFIX, graphId);

export function findSubgraph({ subgraphs }: Library, graphId: string): Subgraph | undefined {
  const name = subgraphNameOf(graphId);
  return name === undefined ? undefined : own(subgraphs, name);
}

export function findGraph(effect: Effect, graphId: string): Graph | undefined {
  return findSubgraph(effect, graphId) ?? effect.systems.find(({ id }) => id === graphId);
}

/** Every system and every subgraph, by id. */
export function allGraphs({ systems, subgraphs = {} }: Effect): [id: string, graph: Graph][] {
  return [
    ...systems.map((system): [string, Graph] => [system.id, system]),
    ...Object.entries(subgraphs).map(([name, graph]): [string, Graph] => [subgraphId(name), graph]),
  ];
}

export interface FoundNode {
  /** The id of its graph. */
  readonly system: string;
  readonly id: string;
  readonly node: GraphNode;
}

/** Every node that the file holds: one inside a subgraph comes once, however often that is used. */
export function allNodes(effect: Effect): FoundNode[] {
  return allGraphs(effect).flatMap(([system, { nodes }]) =>
    Object.entries(nodes).map(([id, node]) => ({ system, id, node })),
  );
}

/** The names of the subgraphs that `nodes` use at any depth, each after those that it uses itself. */
export function subgraphsUnder(library: Library, nodes: readonly Kinded[]): string[] {
  const usedBy = (users: readonly Kinded[]): string[] =>
    users.flatMap((node) => (usedSubgraph(library, node) && usedName(node)) ?? []);
  return postorder(usedBy(nodes), (name) => usedBy(Object.values(own(library.subgraphs, name)?.nodes ?? {})));
}

/** `nodes`, and the nodes of every subgraph under them. */
export function nodesUnder(library: Library, nodes: readonly GraphNode[]): GraphNode[] {
  const inner = subgraphsUnder(library, nodes).map((name) => own(library.subgraphs, name)?.nodes ?? {});
  return [...nodes, ...inner.flatMap((each) => Object.values(each))];
}

/** The nodes of one system, and then those of each subgraph under it, less the subgraphs that are only bypassed. */
export function nodesOfSystem(library: Library, system: System): FoundNode[] {
  const graphs = new Map<string, Graph>([[system.id, system]]);
  const found: FoundNode[] = [];
  for (const [graphId, { nodes }] of graphs) {
    for (const [id, node] of Object.entries(nodes)) {
      found.push({ system: graphId, id, node });
      const inner = node.bypass ? undefined : usedSubgraph(library, node);
      if (inner) graphs.set(subgraphId(usedName(node) ?? ''), inner);
    }
  }
  return found;
}

export function usesOf(effect: Effect, name: string): FoundNode[] {
  return allNodes(effect).filter(({ node }) => usedName(node) === name);
}

/** The ids of the graphs that are passed on the way from a system through the uses `path`, as far as it leads. */
export function graphsAlong(effect: Effect, systemId: string, path: readonly string[]): string[] {
  const ids = [systemId];
  for (const step of path) {
    const node = own(findGraph(effect, ids.at(-1) ?? '')?.nodes, step);
    if (!usedSubgraph(effect, node)) break;
    ids.push(subgraphId(usedName(node) ?? ''));
  }
  return ids;
}

/** A way into a graph: a system, and the uses to enter one after another. Undefined for an unused subgraph. */
export function routeTo(effect: Effect, graphId: string): { system: string; path: string[] } | undefined {
  const routes = new Map(effect.systems.map(({ id }) => [id, { system: id, path: [] as string[] }]));
  for (const [from, { system, path }] of routes) {
    for (const [id, node] of Object.entries(findGraph(effect, from)?.nodes ?? {})) {
      const to = usedSubgraph(effect, node) && subgraphId(usedName(node) ?? '');
      if (to && !routes.has(to)) routes.set(to, { system, path: [...path, id] });
    }
  }
  return routes.get(graphId);
}
