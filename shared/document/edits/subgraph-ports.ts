import { typesIn } from '../../compiler/wiring';
import { own } from '../../lookup';
import { portDefault } from '../../nodes/subgraphs';
import { literalAt, parseWire, type PortRef, specAt, typeAt } from '../address';
import type { SubgraphPort } from '../graph-schema';
import { allGraphs, INPUTS_KIND, OUTPUTS_KIND, subgraphId, subgraphKind, usesOf } from '../graphs';
import type { Edit } from '../history';
import { LIMITS } from '../limits';
import { freeName, portNameProblem } from '../names';
import { type Effect, type GraphNode, type Input, isKnobRef, isWire, type Subgraph } from '../schema';
import { literalFits } from '../values';
import { copyOf, setField, setGrouped, withKeyRenamed } from './fields';
import { portLike, portsNode } from './group';

export type PortSide = 'inputs' | 'outputs';

export interface SubgraphPortAddress {
  readonly subgraph: string;
  readonly side: PortSide;
  readonly port: string;
}

const KINDS: Record<PortSide, string> = { inputs: INPUTS_KIND, outputs: OUTPUTS_KIND };

export const portNames = (subgraph: Subgraph | undefined, side: PortSide): string[] =>
  (subgraph?.[side] ?? []).map(({ name }) => name);

/** The id of the node that shows one side's ports inside. It is put back if it was deleted. */
function ensurePortsNode(subgraph: Subgraph, side: PortSide): string {
  const found = Object.entries(subgraph.nodes).find(([, { kind }]) => kind === KINDS[side]);
  if (found) return found[0];
  const id = freeName(side, Object.keys(subgraph.nodes));
  subgraph.nodes[id] = portsNode(subgraph, KINDS[side]);
  return id;
}

/** The nodes that the port's value goes into: the uses for an input, and the Outputs node for an output. */
function entriesOf(draft: Effect, { subgraph, side }: SubgraphPortAddress): GraphNode[] {
  if (side === 'inputs') return usesOf(draft, subgraph).map(({ node }) => node);
  return Object.values(own(draft.subgraphs, subgraph)?.nodes ?? {}).filter(
    ({ kind }) => kind === OUTPUTS_KIND,
  );
}

/** Replaces each wire that comes out of the port. */
function replaceWires(
  draft: Effect,
  { subgraph, side, port }: SubgraphPortAddress,
  by: (node: string) => Input | undefined,
): void {
  const kind = side === 'inputs' ? INPUTS_KIND : subgraphKind(subgraph);
  const graphs = allGraphs(draft).filter(([id]) => side === 'outputs' || id === subgraphId(subgraph));
  for (const [, { nodes }] of graphs) {
    for (const reader of Object.values(nodes)) {
      for (const [name, input] of Object.entries(reader.in ?? {})) {
        const from = isWire(input) ? parseWire(input) : undefined;
        if (from?.port === port && own(nodes, from.node)?.kind === kind)
          setGrouped(reader, 'in', name, by(from.node));
      }
    }
  }
}

function editPort(
  { subgraph, side, port }: SubgraphPortAddress,
  change: (found: SubgraphPort, ports: SubgraphPort[], draft: Effect) => void,
): Edit {
  return (draft) => {
    const ports = own(draft.subgraphs, subgraph)?.[side];
    const found = ports?.find(({ name }) => name === port);
    if (ports && found) change(found, ports, draft);
  };
}

/** Gives the name that the port gets, which is a free one, or undefined if there is no room. */
function append(subgraph: Subgraph, side: PortSide, port: SubgraphPort): string | undefined {
  const names = portNames(subgraph, side);
  if (names.length >= LIMITS.ports || portNameProblem(port.name, [])) return undefined;
  const name = freeName(port.name, names);
  ensurePortsNode(subgraph, side);
  subgraph[side] = [...(subgraph[side] ?? []), { ...port, name }];
  return name;
}

export function addPort(name: string, side: PortSide, port: SubgraphPort): Edit {
  return (draft) => {
    const subgraph = own(draft.subgraphs, name);
    if (subgraph) append(subgraph, side, port);
  };
}

/** Makes a port for an input of an inner node. Its value becomes the default, and its knob that of every use. */
export function exposeInput(name: string, { node: id, port }: PortRef): Edit {
  return (draft) => {
    const subgraph = own(draft.subgraphs, name);
    const address = { system: subgraphId(name), node: id, port };
    const [node, spec] = [own(subgraph?.nodes, id), specAt(draft, address)];
    const given = own(node?.in, port);
    if (!subgraph || !node || !spec || (given !== undefined && isWire(given))) return;
    const [value, type] = [literalAt(draft, address), typeAt(draft, address)];
    const added = append(subgraph, 'inputs', portLike(port, type, { ...spec, default: value }));
    if (added === undefined) return;
    if (given !== undefined && isKnobRef(given))
      for (const use of usesOf(draft, name)) setGrouped(use.node, 'in', added, { ...given });
    setGrouped(node, 'in', port, { from: `${ensurePortsNode(subgraph, 'inputs')}.${added}` });
  };
}

/** Makes a port for an output of an inner node. */
export function exposeOutput(name: string, { node, port }: PortRef): Edit {
  return (draft) => {
    const subgraph = own(draft.subgraphs, name);
    const from = `${node}.${port}`;
    const type = subgraph && typesIn(draft, subgraph).get(from);
    const added = subgraph && type && append(subgraph, 'outputs', { name: port, type });
    const outputs = added === undefined ? undefined : subgraph?.nodes[ensurePortsNode(subgraph, 'outputs')];
    if (outputs && added !== undefined) setGrouped(outputs, 'in', added, { from });
  };
}

/** Wires and values follow, inside and at every use. */
export function renamePort(address: SubgraphPortAddress, to: string): Edit {
  return editPort(address, (port, ports, draft) => {
    const taken = ports.map(({ name }) => name);
    if (portNameProblem(to, taken)) return;
    port.name = to;
    replaceWires(draft, address, (node) => ({ from: `${node}.${to}` }));
    for (const node of entriesOf(draft, address)) {
      if (node.in) node.in = withKeyRenamed(node.in, address.port, to);
    }
  });
}

/** What an input fed keeps that input's default. What an output fed goes back to its own. */
export function removePort(address: SubgraphPortAddress): Edit {
  return editPort(address, (port, ports, draft) => {
    replaceWires(draft, address, () => (address.side === 'inputs' ? copyOf(portDefault(port)) : undefined));
    for (const node of entriesOf(draft, address)) setGrouped(node, 'in', address.port, undefined);
    ports.splice(ports.indexOf(port), 1);
    const subgraph = own(draft.subgraphs, address.subgraph);
    if (subgraph && ports.length === 0) setField(subgraph, address.side, undefined);
  });
}

export function movePort(address: SubgraphPortAddress, toIndex: number): Edit {
  return editPort(address, (port, ports) => {
    ports.splice(ports.indexOf(port), 1);
    ports.splice(Math.max(0, toIndex), 0, port);
  });
}

/**
 * A field given as undefined is removed. Another type takes the typed values that no longer fit with it, but a wire
 * or a knob stays, as an error, until the author decides.
 */
export function updatePort(address: SubgraphPortAddress, changes: Partial<Omit<SubgraphPort, 'name'>>): Edit {
  return editPort(address, (port, _, draft) => {
    for (const field of Object.keys(changes) as (keyof typeof changes)[])
      setField(port, field, changes[field]);
    if (port.default !== undefined && !literalFits(port.default, port.type)) delete port.default;
    for (const node of changes.type ? entriesOf(draft, address) : []) {
      const given = own(node.in, port.name);
      if (given !== undefined && !isWire(given) && !isKnobRef(given) && !literalFits(given, port.type))
        setGrouped(node, 'in', port.name, undefined);
    }
  });
}
