import { outputTypes } from '#shared/compiler/wiring';
import { parseWire } from '#shared/document/address';
import { findGraph } from '#shared/document/graphs';
import { type Effect, type Graph, isWire } from '#shared/document/schema';
import { definitionIn } from '#shared/nodes/subgraphs';
import { nodeFace } from './node-face';
import type { NodeFace, SceneWire } from './scene';

export interface SystemFaces {
  readonly faces: readonly NodeFace[];
  readonly wires: readonly SceneWire[];
}

/** A graph's nodes and wires, not yet placed. A faulty graph is shown as it is, so that it can be mended. */
export function systemFaces(effect: Effect, graphId: string, anglesInDegrees = false): SystemFaces {
  const system = findGraph(effect, graphId) ?? { nodes: {} };
  const context = {
    anglesInDegrees,
    knobs: effect.knobs,
    outputTypes: outputTypes(effect, graphId),
    wiredOutputs: wiredOutputs(system),
  };
  const faces = Object.entries(system.nodes).map(([id, node]) =>
    nodeFace(id, node, definitionIn(effect, graphId, node), context),
  );
  const wires = faces.flatMap(({ id, ports }) =>
    ports.flatMap(({ name, source }): SceneWire[] => {
      if (!source || !Object.hasOwn(system.nodes, source.node)) return [];
      const type = context.outputTypes.get(`${source.node}.${source.port}`);
      return [{ from: source, to: { node: id, port: name }, type }];
    }),
  );
  return { faces, wires };
}

function wiredOutputs(system: Graph): Map<string, Set<string>> {
  const outputs = new Map<string, Set<string>>();
  const inputs = Object.values(system.nodes).flatMap((node) => Object.values(node.in ?? {}));
  for (const { node, port } of inputs.filter(isWire).map(parseWire)) {
    outputs.set(node, (outputs.get(node) ?? new Set<string>()).add(port));
  }
  return outputs;
}
