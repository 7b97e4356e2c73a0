import { standIns } from '../../compiler/bypass';
import { own } from '../../lookup';
import { CATALOG } from '../../nodes/catalog';
import { findGraph } from '../graphs';
import type { Edit } from '../history';
import type { GraphNode } from '../schema';
import { setField, setGrouped } from './fields';
import { removeNodes } from './graph';

/** Whether a system takes only one node of this kind. */
export function isSingleOutput({ kind }: Pick<GraphNode, 'kind'>): boolean {
  const definition = CATALOG.get(kind);
  return definition?.role === 'output' && definition.count !== 'any';
}

/** An output of which a system takes only one comes back in place of the other, which is bypassed. */
export function setBypass(systemId: string, ids: readonly string[], bypass: boolean): Edit {
  return (draft) => {
    const nodes = findGraph(draft, systemId)?.nodes ?? {};
    for (const node of ids.flatMap((id) => own(nodes, id) ?? [])) {
      if (!bypass && isSingleOutput(node)) {
        for (const rival of Object.values(nodes)) if (rival.kind === node.kind) rival.bypass = true;
      }
      setField(node, 'bypass', bypass || undefined);
    }
  };
}

/** Deletes nodes, and joins the wires across each gap as bypassing them would. */
export function dissolveNodes(systemId: string, ids: readonly string[]): Edit {
  return (draft) => {
    const system = findGraph(draft, systemId);
    if (!system) return;
    for (const { node, port, input } of standIns(system, draft, new Set(ids))) {
      const reader = own(system.nodes, node);
      if (reader) setGrouped(reader, 'in', port, input);
    }
    removeNodes(systemId, ids)(draft);
  };
}
