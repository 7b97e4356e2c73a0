import type { Trigger } from '../../nodes/contribution';
import { findSystem } from '../address';
import { findGraph, type FoundNode, type Library, nodesOfSystem } from '../graphs';
import type { Edit } from '../history';
import type { EmitterMode, GraphNode, System } from '../schema';
import { setGrouped } from './fields';
import { freeNodeId, removeNodes, setOption } from './graph';
import { setEmitterMode } from './systems';

const BURST = 'output.deathBurst';
const TRAIL = 'output.parentTrail';

/** The nodes that say when a child's particles are born. A system without errors has one at most. */
export function triggerNodes(system: System, library: Library): FoundNode[] {
  return nodesOfSystem(library, system).filter(
    ({ node: { kind, bypass } }) => !bypass && (kind === BURST || kind === TRAIL),
  );
}

/** The moment of its parent's that fires a child system. */
export function triggerOf(system: System, library: Library): Trigger {
  const node = triggerNodes(system, library)[0]?.node;
  if (node?.kind === TRAIL) return 'path';
  const on = node?.options?.on;
  return on === 'birth' || on === 'collision' ? on : 'death';
}

/** Changes the node that says when children are born, or adds one. */
export function setTrigger(systemId: string, trigger: Trigger): Edit {
  return (draft) => {
    const system = findSystem(draft, systemId);
    if (system?.emitter?.parent === undefined) return;
    const kind = trigger === 'path' ? TRAIL : BURST;
    const {
      system: graphId = systemId,
      id = freeNodeId(system, 'fromParent'),
      node: old,
    } = triggerNodes(system, draft)[0] ?? {};
    if (old?.kind !== kind) {
      const node: GraphNode = { kind };
      // The one input that a burst and a trail share.
      setGrouped(node, 'in', 'inheritVelocity', old?.in?.inheritVelocity);
      (findGraph(draft, graphId) ?? system).nodes[id] = { ...node, ...(old?.at && { at: old.at }) };
    }
    if (kind === BURST) setOption(graphId, id, 'on', trigger)(draft);
  };
}

/** Gives a system an emitter of its own. The node that waited on a parent would be an error, so it goes. */
export function emitAlone(systemId: string, mode: EmitterMode): Edit {
  return (draft) => {
    const system = findSystem(draft, systemId);
    if (!system) return;
    // One in a subgraph stays, since other systems may need it.
    const ids = triggerNodes(system, {}).map(({ id }) => id);
    removeNodes(systemId, ids)(draft);
    setEmitterMode(systemId, mode)(draft);
  };
}
