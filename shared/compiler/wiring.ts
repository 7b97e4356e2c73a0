import { produce } from 'immer';
import { findSystem, type PortRef } from '../document/address';
import { connect } from '../document/edits/graph';
import type { Effect } from '../document/schema';
import type { ValueType } from '../document/values';
import { buildGraph } from './build-graph';
import { type Diagnostic, Reporter } from './diagnostic';
import { upstreamFirst } from './node-order';

function graphDiagnostics(effect: Effect, systemId: string): Diagnostic[] {
  const report = new Reporter();
  const system = findSystem(effect, systemId);
  if (system) buildGraph(system, effect.knobs, report);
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
  if (system && upstreamFirst(system, [from.node]).includes(to.node)) {
    return 'This wire would close a cycle: a node cannot feed itself.';
  }
  const isOnWire = ({ node, port }: Diagnostic): boolean => node === to.node && port === to.port;
  const keyOf = ({ code, node, port }: Diagnostic): string => JSON.stringify([code, node, port]);
  const known = new Set(graphDiagnostics(effect, systemId).map(keyOf));
  const wired = produce(effect, (draft: Effect) => connect(systemId, from, to)(draft));
  return graphDiagnostics(wired, systemId).find((found) => isOnWire(found) || !known.has(keyOf(found)))
    ?.message;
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
