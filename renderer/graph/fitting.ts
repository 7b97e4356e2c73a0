import { produce } from 'immer';
import { buildGraph } from '#shared/compiler/build-graph';
import { passingPorts } from '#shared/compiler/bypass';
import { Reporter } from '#shared/compiler/diagnostic';
import { wireProblem } from '#shared/compiler/wiring';
import { findNode, type PortRef, specAt } from '#shared/document/address';
import { connect } from '#shared/document/edits/graph';
import { findGraph } from '#shared/document/graphs';
import type { Effect, GraphNode } from '#shared/document/schema';
import { literalFrom, type ValueType } from '#shared/document/values';
import { widthOf } from '#shared/ir/types';
import { CATALOG, type Preset } from '#shared/nodes/catalog';
import type { NodeFace, SceneWire, Side } from './scene/scene';

/** The id of a node that is only tried out. */
const TRIAL = '\0';

/** The port that a loose wire hangs from. */
export interface Anchor extends PortRef {
  readonly side: Side;
}

/** A new node as it must be to take a wire, and the port that takes it. */
export interface Fit {
  readonly node: GraphNode;
  readonly port: string;
}

/** Tells how each node of the catalog would take a wire from `anchor`, or gives undefined for one that cannot. */
export function fitter(effect: Effect, system: string, anchor: Anchor): (preset: Preset) => Fit | undefined {
  // Each answer costs a pass over the graph, and ports of the same `sort` get the same one.
  const answers = new Map<string, boolean>();
  function takes(sort: string, node: GraphNode, port: string): boolean {
    if (!answers.has(sort)) {
      const trial = produce(effect, (draft) => {
        Object.assign(findGraph(draft as Effect, system)?.nodes ?? {}, { [TRIAL]: { ...node } });
      });
      const loose = { node: TRIAL, port };
      const [from, to] = anchor.side === 'output' ? [anchor, loose] : [loose, anchor];
      answers.set(sort, wireProblem(trial, system, from, to) === undefined);
    }
    return answers.get(sort) === true;
  }

  function asReader(preset: Preset, node: GraphNode): Fit | undefined {
    const stage = preset.role === 'output' ? preset.stage : CATALOG.has(node.kind) ? '' : node.kind;
    const ports = [...passingPorts(node), ...Object.keys(preset.inputs)];
    const port = ports.find((name) => takes(`${preset.inputs[name]?.types} ${stage}`, node, name));
    return port === undefined ? undefined : { node, port };
  }

  function asSource(node: GraphNode): Fit | undefined {
    const { signals } = buildGraph({ id: '', nodes: { [TRIAL]: node } }, undefined, new Reporter());
    const found = Object.entries(signals.get(TRIAL) ?? {}).find(([port, { type, livingSource }]) =>
      takes(`${type} ${livingSource !== undefined}`, node, port),
    );
    return found && { node, port: found[0] };
  }

  return (preset) => {
    const node = { kind: preset.kind, ...(preset.chosen && { options: { ...preset.chosen } }) };
    if (anchor.side === 'output') return asReader(preset, node);
    if (!CATALOG.has(node.kind)) {
      const port = Object.keys(preset.outputs).find((name) => takes(`${node.kind}.${name}`, node, name));
      return port === undefined ? undefined : { node, port };
    }
    const wide = widened(preset, node, specAt(effect, { system, ...anchor })?.types[0]);
    return asSource(node) ?? (wide && asSource(wide));
  };
}

/** Maths gives a number until one of its inputs is wider. */
function widened({ inputs }: Preset, node: GraphNode, type: ValueType | undefined): GraphNode | undefined {
  const [port, spec] = Object.entries(inputs).find(([, { types }]) => types.length > 1) ?? [];
  if (!type || widthOf(type) === 1 || !port || typeof spec?.default !== 'number') return undefined;
  return { ...node, in: { [port]: literalFrom(type, Array<number>(widthOf(type)).fill(spec.default)) } };
}

/** The ports by which a node that has no wires would sit in `wire`, if it can. */
export function insertion(
  effect: Effect,
  system: string,
  { id, ports }: Pick<NodeFace, 'id' | 'ports'>,
  wire: SceneWire,
): { input: PortRef; output: PortRef } | undefined {
  const node = findNode(effect, system, id);
  const on = (side: Side): string[] => ports.filter((port) => port.side === side).map(({ name }) => name);
  for (const port of new Set([...(node ? passingPorts(node) : []), ...on('input')])) {
    const input = { node: id, port };
    if (on('output').length === 0 || wireProblem(effect, system, wire.from, input)) continue;
    const fed = produce(effect, (draft) => connect(system, wire.from, input)(draft as Effect));
    const output = on('output')
      .map((name) => ({ node: id, port: name }))
      .find((each) => !wireProblem(fed, system, each, wire.to));
    if (output) return { input, output };
  }
  return undefined;
}
