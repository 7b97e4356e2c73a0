import { dequal } from 'dequal/lite';
import { own } from '../../lookup';
import { type Library, subgraphsUnder } from '../graphs';
import { freeName } from '../names';
import type { Effect, GraphNode, Subgraph } from '../schema';
import { copyOf, setGrouped } from './fields';

/** Less its layout and its notes, which tidying changes. */
function workingsOf({ inputs = [], outputs = [], nodes }: Subgraph): unknown {
  const unplaced = Object.entries(nodes).map(([id, node]) => [id, { ...node, at: undefined }]);
  return copyOf([inputs, outputs, Object.fromEntries(unplaced)]);
}

/**
 * Lists the subgraphs of `source` that `users` need, and gives their new names by their old. One that the effect has
 * already, under any name, is shared. `rename` copies a node so that it speaks of the effect's knobs and subgraphs.
 */
export function adoptSubgraphs(
  draft: Effect,
  source: Library,
  users: readonly GraphNode[],
  rename: (node: GraphNode, subgraphs: ReadonlyMap<string, string>) => GraphNode,
): ReadonlyMap<string, string> {
  const renames = new Map<string, string>();
  const workings = new Map(
    Object.entries(draft.subgraphs ?? {}).map(([name, each]) => [name, workingsOf(each)]),
  );
  const arriving = subgraphsUnder(source, users);
  for (const name of arriving) {
    const copy = copyOf(own(source.subgraphs, name) ?? { nodes: {} });
    copy.nodes = Object.fromEntries(
      Object.entries(copy.nodes).map(([id, node]) => [id, rename(node, renames)]),
    );
    const wanted = workingsOf(copy);
    const same = [name, ...workings.keys()].find((each) => dequal(workings.get(each), wanted));
    const others = arriving.filter((each) => each !== name);
    const chosen = same ?? freeName(name, [...Object.keys(draft.subgraphs ?? {}), ...others]);
    if (same === undefined) setGrouped(draft, 'subgraphs', chosen, copy);
    renames.set(name, chosen);
  }
  return renames;
}
