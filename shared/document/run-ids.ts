import { own } from '../lookup';
import { setField } from './edits/fields';
import { isPortsNode, type Library, usedSubgraph } from './graphs';
import type { Graph, GraphNode } from './schema';

// A node runs under an id, which decides its random numbers and its turn among equal outputs. That is its own id,
// after those of the uses that it lies in, as in "gust/noise", unless `runsAs` keeps the one that it had before.

export interface Leaf {
  /** From a node of the graph, through uses of subgraphs, to the node itself. */
  readonly path: readonly [string, ...string[]];
  /** What it runs as within the subgraph that `path` starts with. */
  readonly innerId?: string;
  readonly runId: string;
}

type Unnamed = Omit<Leaf, 'runId'>;

export const pathKey = (path: readonly string[]): string => JSON.stringify(path);

const usualId = ({ path: [id], innerId }: Unnamed): string =>
  innerId === undefined ? id : `${id}/${innerId}`;

function keptId({ runsAs }: GraphNode, { innerId }: Unnamed): string | undefined {
  if (typeof runsAs === 'object') return innerId === undefined ? undefined : own(runsAs, innerId);
  return innerId === undefined ? runsAs : undefined;
}

/** The nodes that a graph runs, no two under one id. It must have no `expansionProblem`. */
export function leavesOf(library: Library, { nodes }: Graph): Leaf[] {
  const leaves = Object.entries(nodes)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([id, node]) => {
      const inner = usedSubgraph(library, node);
      const found: Unnamed[] = inner
        ? leavesOf(library, inner).map(({ path, runId }) => ({ path: [id, ...path], innerId: runId }))
        : [{ path: [id] }];
      return isPortsNode(node) ? [] : found.map((leaf) => ({ leaf, kept: keptId(node, leaf) }));
    });

  const named = new Map<Unnamed, string>();
  const taken = new Set<string>();
  const claim = (leaf: Unnamed, id: string | undefined): void => {
    if (id === undefined || named.has(leaf) || taken.has(id)) return;
    named.set(leaf, id);
    taken.add(id);
  };
  // A kept id is older than whatever has since been given the same name.
  for (const { leaf, kept } of leaves) claim(leaf, kept);
  for (const { leaf } of leaves) claim(leaf, usualId(leaf));
  for (const { leaf } of leaves) for (let n = 2; !named.has(leaf); n++) claim(leaf, `${usualId(leaf)}#${n}`);
  return leaves.map(({ leaf }) => ({ ...leaf, runId: named.get(leaf) ?? '' }));
}

/** Writes just as much `runsAs` as gives each node the id that `wanted` has for its `pathKey`. */
export function keepRunIds(library: Library, graph: Graph, wanted: ReadonlyMap<string, string>): void {
  const kept = new Map<string, GraphNode['runsAs']>();
  for (const leaf of leavesOf(library, graph)) {
    const { path, innerId } = leaf;
    const runId = wanted.get(pathKey(path));
    if (runId === undefined || runId === usualId(leaf)) continue;
    const others = kept.get(path[0]);
    kept.set(path[0], innerId === undefined ? runId : { ...(others as object), [innerId]: runId });
  }
  for (const [id, node] of Object.entries(graph.nodes)) setField(node, 'runsAs', kept.get(id));
}

/** The names that a new node must avoid, so that it neither replaces a node nor shares its random numbers. */
export function takenNodeIds({ nodes }: Graph): string[] {
  return Object.entries(nodes).flatMap(([id, { runsAs = {} }]) => [
    id,
    ...(typeof runsAs === 'string' ? [runsAs] : Object.values(runsAs)).map(
      (each) => each.split('/')[0] ?? '',
    ),
  ]);
}
