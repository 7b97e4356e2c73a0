import { own } from '../../lookup';
import { portDefault } from '../../nodes/subgraphs';
import { parseWire } from '../address';
import { expansionOf, expansionProblem } from '../expansion';
import { findGraph, INPUTS_KIND, isPortsNode, OUTPUTS_KIND, usedName, usedSubgraph, usesOf } from '../graphs';
import type { Edit } from '../history';
import { keepRunIds, leavesOf, pathKey } from '../run-ids';
import { type GraphNode, type Input, isWire } from '../schema';
import type { Vec2 } from '../values';
import { copyOf, setGrouped } from './fields';
import { standInPlace } from './group';
import { tidyNotes } from './notes';
import { arrivingIds, bringNotes, moved } from './paste';

/**
 * Replaces a use of a subgraph by a copy of its nodes and notes, which go on running under the ids that they had.
 * The subgraph goes with its last use. A bypassed use stays as it is: no copy could hand on what it does.
 */
export function ungroupNode(graphId: string, useId: string): Edit {
  return (draft) => {
    const graph = findGraph(draft, graphId);
    const found = own(graph?.nodes, useId);
    const subgraph = usedSubgraph(draft, found);
    if (!graph || !found || !subgraph || found.bypass || expansionProblem(expansionOf(draft, graph))) return;
    const [use, inner, leaves] = [copyOf(found), copyOf(subgraph), leavesOf(draft, graph)];
    const arriving = Object.entries(inner.nodes).filter(([, node]) => !isPortsNode(node));
    const outputsNode = Object.values(inner.nodes).find(({ kind }) => kind === OUTPUTS_KIND);
    Reflect.deleteProperty(graph.nodes, useId);
    const ids = arrivingIds(
      { nodes: graph.nodes },
      arriving.map(([id]) => id),
    );

    /** What an input comes to once the ports are gone. `seen` ends a use that is wired to itself. */
    function across(
      input: Input | undefined,
      isInside: boolean,
      seen: readonly string[] = [],
    ): Input | undefined {
      if (input === undefined || !isWire(input)) return input === undefined ? undefined : copyOf(input);
      const { node, port } = parseWire(input);
      const isPort = isInside ? own(inner.nodes, node)?.kind === INPUTS_KIND : node === useId;
      if (!isPort) {
        const id = isInside ? ids.get(node) : node;
        return id === undefined ? undefined : { from: `${id}.${port}` };
      }
      const declared = (isInside ? inner.inputs : inner.outputs)?.find(({ name }) => name === port);
      const key = `${isInside} ${port}`;
      if (!declared || seen.includes(key)) return undefined;
      const given = own((isInside ? use : outputsNode)?.in, port);
      return across(given, !isInside, [...seen, key]) ?? copyOf(portDefault(declared));
    }
    function rewire(node: GraphNode, isInside: boolean): void {
      for (const [port, input] of Object.entries(node.in ?? {})) {
        if (isWire(input) && (isInside || parseWire(input).node === useId))
          setGrouped(node, 'in', port, across(input, isInside));
      }
    }

    for (const node of Object.values(graph.nodes)) rewire(node, false);
    const place = standInPlace(arriving.map(([, node]) => node));
    const shift: Vec2 = place && use.at ? [use.at[0] - place[0], use.at[1] - place[1]] : [0, 0];
    for (const [id, node] of arriving) {
      const copy = moved(copyOf(node), shift);
      rewire(copy, true);
      graph.nodes[ids.get(id) ?? id] = copy;
    }
    tidyNotes(graph, [...ids.values()]);
    bringNotes(graph, inner.notes, ids, shift);

    const wanted = leaves.map(({ path, runId }) => {
      const [first, second = '', ...rest] = path;
      return [pathKey(first === useId ? [ids.get(second) ?? second, ...rest] : path), runId] as const;
    });
    keepRunIds(draft, graph, new Map(wanted));
    const name = usedName(use) ?? '';
    if (usesOf(draft, name).length === 0) setGrouped(draft, 'subgraphs', name, undefined);
  };
}
