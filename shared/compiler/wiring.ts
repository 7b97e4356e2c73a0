import { findSystem, type PortRef } from '../document/address';
import type { Effect, System } from '../document/schema';
import type { ValueType } from '../document/values';
import { own } from '../lookup';
import { buildGraph } from './build-graph';
import { type Diagnostic, Reporter } from './diagnostic';
import { upstreamFirst } from './node-order';

function graphDiagnostics(system: System, effect: Effect): Diagnostic[] {
  const report = new Reporter();
  buildGraph(system, effect.knobs, report);
  return report.diagnostics;
}

/** Why this wire cannot be made, here or further downstream, or undefined if it can. */
export function wireProblem(
  effect: Effect,
  systemId: string,
  from: PortRef,
  to: PortRef,
): string | undefined {
  const system = findSystem(effect, systemId);
  const node = own(system?.nodes, to.node);
  if (!system || !node) return undefined;
  if (upstreamFirst(system, [from.node]).includes(to.node)) {
    return 'This wire would close a cycle: a node cannot feed itself.';
  }
  const inputs = { ...node.in, [to.port]: { from: `${from.node}.${from.port}` } };
  const wired = { ...system, nodes: { ...system.nodes, [to.node]: { ...node, in: inputs } } };
  const keyOf = ({ code, node: id, port }: Diagnostic): string => JSON.stringify([code, id, port]);
  const known = new Set(graphDiagnostics(system, effect).map(keyOf));
  const isNew = (found: Diagnostic): boolean =>
    (found.node === to.node && found.port === to.port) || !known.has(keyOf(found));
  return graphDiagnostics(wired, effect).find(isNew)?.message;
}

/** The inferred type of each output, by `NODE.PORT`. */
export function outputTypes(effect: Effect, systemId: string): Map<string, ValueType> {
  const system = findSystem(effect, systemId);
  const signals = system ? [...buildGraph(system, effect.knobs, new Reporter()).signals] : [];
  return new Map(
    signals.flatMap(([id, ports]) =>
      Object.entries(ports).map(([port, { type }]) => [`${id}.${port}`, type] as const),
    ),
  );
}
