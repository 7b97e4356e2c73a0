import { dequal } from 'dequal/lite';
import { own } from '../../lookup';
import type { NodeDefinition } from '../../nodes/definition';
import { parseWire } from '../address';
import { type Graph, isKnobRef, isWire } from '../schema';
import { setGrouped } from './fields';

type Ports = Readonly<Record<string, { readonly types: readonly string[] }>>;

/** The old and the new name, if the only change is that one port has another name. */
function findRenaming(before: Ports, after: Ports): [string, string] | undefined {
  const [olds, news] = [Object.keys(before), Object.keys(after)];
  const changed = olds.flatMap((old, at): [string, string][] =>
    old === news[at] ? [] : [[old, news[at] ?? '']],
  );
  const [pair] = changed;
  if (!pair || changed.length > 1 || olds.length !== news.length) return undefined;
  return dequal(own(before, pair[0])?.types, own(after, pair[1])?.types) ? pair : undefined;
}

/**
 * Follows a change of a node's ports. A renamed port keeps its value or its wires. One that is gone takes
 * its typed value with it, but a wire or a knob stays, as an error, until the author decides.
 */
export function followPorts(system: Graph, id: string, before: NodeDefinition, after: NodeDefinition): void {
  const node = own(system.nodes, id);
  if (!node || !after.vary || after.problem) return;

  const input = findRenaming(before.inputs, after.inputs);
  const carried = input && own(node.in, input[0]);
  if (input && carried !== undefined && own(node.in, input[1]) === undefined) {
    setGrouped(node, 'in', input[0], undefined);
    setGrouped(node, 'in', input[1], carried);
  }
  for (const [port, given] of Object.entries(node.in ?? {})) {
    if (!own(after.inputs, port) && !isWire(given) && !isKnobRef(given))
      setGrouped(node, 'in', port, undefined);
  }

  const output = findRenaming(before.outputs, after.outputs);
  if (!output) return;
  const wires = Object.values(system.nodes).flatMap((each) => Object.values(each.in ?? {}).filter(isWire));
  for (const wire of wires) {
    if (dequal(parseWire(wire), { node: id, port: output[0] })) wire.from = `${id}.${output[1]}`;
  }
}
