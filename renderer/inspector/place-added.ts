import { produce } from 'immer';
import { findSystem } from '#shared/document/address';
import { moveNodes } from '#shared/document/edits/graph';
import type { Edit } from '#shared/document/history';
import { useDocumentStore } from '../document/document-store';
import { useSelectionStore } from '../document/selection-store';
import { useGraphStore } from '../graph/graph-store';
import { nodeRect } from '../graph/scene/scene';
import { spotsBeside } from './spots-beside';

/** Applies an edit as one undo step, finds room for the nodes that it adds, and returns their ids in order. */
export function editAndPlace(label: string, systemId: string, edit: Edit): string[] {
  const document = useDocumentStore();
  const selection = useSelectionStore();
  const graph = useGraphStore();
  const before = findSystem(document.effect, systemId)?.nodes ?? {};
  const after = findSystem(
    produce(document.effect, (draft) => void edit(draft)),
    systemId,
  );
  const added = Object.entries(after?.nodes ?? {}).filter(([id]) => !Object.hasOwn(before, id));
  if (!after || added.length === 0) {
    document.apply(label, edit);
    return [];
  }
  if (selection.systemId !== systemId) selection.select(systemId);
  const taken = new Map(graph.scene.nodes.map((node) => [node.id, nodeRect(node)]));
  const spots = spotsBeside(after, added, taken);
  graph.reshape(label, () => [edit, moveNodes(systemId, spots)]);
  return added.map(([id]) => id);
}
