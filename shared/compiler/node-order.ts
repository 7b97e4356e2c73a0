import { parseWire } from '../document/address';
import { type Graph, type GraphNode, isWire } from '../document/schema';
import { postorder } from '../ir/traverse';
import { own } from '../lookup';
import { CATALOG } from '../nodes/catalog';

/** The ids of the existing nodes that are wired into `node`. */
export function feedersOf(node: GraphNode | undefined, { nodes }: Graph): string[] {
  const ids: string[] = [];
  for (const input of Object.values(node?.in ?? {})) {
    const id = isWire(input) ? parseWire(input).node : undefined;
    if (id !== undefined && Object.hasOwn(nodes, id)) ids.push(id);
  }
  return ids;
}

/** `ids` and all that feeds them, each node after its feeders unless they form a cycle. */
export function upstreamFirst(system: Graph, ids: readonly string[]): string[] {
  return postorder(ids, (id) => feedersOf(own(system.nodes, id), system));
}

/** The nodes that lead to an output. The rest cost nothing. */
export function liveNodesOf(system: Graph, catalog = CATALOG): string[] {
  const outputs = Object.entries(system.nodes).filter(([, { kind }]) => catalog.get(kind)?.role === 'output');
  const ids = outputs.map(([id]) => id);
  return upstreamFirst(system, ids).sort();
}
