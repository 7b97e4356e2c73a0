import { withoutBypassed } from '#shared/compiler/bypass';
import { flatten } from '#shared/compiler/flatten';
import { liveNodesOf } from '#shared/compiler/node-order';
import { Probe } from '#shared/compiler/probe';
import type { Effect, System } from '#shared/document/schema';
import type { RunningNode } from './node-figures';

export interface ProbedSystem {
  readonly probe: Probe;
  /** One that is not live leads to no output. */
  readonly nodes: readonly (RunningNode & { readonly isLive: boolean })[];
}

/** A system's graph as the compiler sees it. */
export function probeSystem(effect: Effect, written: System): ProbedSystem {
  const { nodes, paths } = flatten(effect, written);
  const system = withoutBypassed({ ...written, nodes }, effect);
  const live = new Set(liveNodesOf(system));
  return {
    probe: new Probe(system, effect.knobs),
    nodes: Object.entries(system.nodes).map(([id, node]) => ({
      id,
      node,
      route: paths.get(id) ?? [id],
      isLive: live.has(id),
    })),
  };
}
