import { own } from '../../lookup';
import { CATALOG } from '../../nodes/catalog';
import { familyOf } from '../../nodes/families';
import { feedOf } from '../../nodes/feeds';
import { parseWire } from '../address';
import { findGraph } from '../graphs';
import type { Edit } from '../history';
import { type Graph, type GraphNode, isWire } from '../schema';
import { isSingleOutput } from './bypass';
import { setGrouped } from './fields';
import { freeNodeId } from './graph';

/** The output of this kind that a new wire goes to: the one that must be alone, or one that is still empty. */
export function reusableOutput({ nodes }: Graph, kind: string): string | undefined {
  return Object.entries(nodes).find(
    ([, node]) => node.kind === kind && !node.bypass && (isSingleOutput(node) || !node.in),
  )?.[0];
}

/** Wires a force, a shape, a launch or a look into its output node. What that adds stands `pitchPx` further right. */
export function feedOutput(systemId: string, nodeId: string, pitchPx: number): Edit {
  const rightOf = ({ at }: GraphNode): Pick<GraphNode, 'at'> => (at ? { at: [at[0] + pitchPx, at[1]] } : {});
  return (draft) => {
    const system = findGraph(draft, systemId);
    const node = own(system?.nodes, nodeId);
    const feed = node && feedOf(node.kind);
    if (!system || !node || !feed) return;
    const wire = { from: `${nodeId}.${feed.port}` };
    const outputId = reusableOutput(system, feed.output);
    const output = outputId === undefined ? undefined : system.nodes[outputId];
    if (!output) {
      const added = { kind: feed.output, in: { [feed.input]: wire }, ...rightOf(node) };
      system.nodes[freeNodeId(system, feed.output)] = added;
      return;
    }

    const held = own(output.in, feed.input);
    const combiner = held === undefined ? undefined : isWire(held) ? feed.withWire : feed.withValue;
    if (held === undefined || !combiner) {
      if (held !== undefined && isWire(held)) takeOverFrom(system, parseWire(held).node, nodeId);
      return setGrouped(output, 'in', feed.input, wire);
    }
    const id = freeNodeId(system, combiner);
    system.nodes[id] = { kind: combiner, in: { a: held, b: wire }, ...(output.at && { at: [...output.at] }) };
    setGrouped(output, 'in', feed.input, { from: `${id}.out` });
    Object.assign(output, rightOf(output));
  };
}

/** A launch that followed the old shape's direction follows the new one's. */
function takeOverFrom({ nodes }: Graph, oldId: string, newId: string): void {
  const [old, next] = [own(nodes, oldId), own(nodes, newId)];
  if (!old || !next || familyOf(old.kind) !== 'shape' || familyOf(next.kind) !== 'shape') return;
  for (const reader of Object.values(nodes).filter((each) => each !== next)) {
    for (const wire of Object.values(reader.in ?? {}).filter(isWire)) {
      const { node, port } = parseWire(wire);
      if (node === oldId && own(CATALOG.get(next.kind)?.outputs, port)) wire.from = `${newId}.${port}`;
    }
  }
}
