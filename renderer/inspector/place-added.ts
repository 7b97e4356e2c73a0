import { produce } from 'immer';
import { moveNodes } from '#shared/document/edits/graph';
import { findGraph } from '#shared/document/graphs';
import type { Edit } from '#shared/document/history';
import { useDocumentStore } from '../document/document-store';
import { useSelectionStore } from '../document/selection-store';
import { useGraphStore } from '../graph/graph-store';
import { nodeRect } from '../graph/scene/scene';
import { spotsBeside } from './spots-beside';

/** Applies an edit as one undo step, finds room for the nodes that it adds, and returns their ids in order. */
export function editAndPlace(label: string, graphId: string, edit: Edit): string[] {
  const document = useDocumentStore();
  const selection = useSelectionStore();
  const graph = useGraphStore();
  const before = findGraph(document.effect, graphId)?.nodes ?? {};
  const after = findGraph(
    produce(document.effect, (draft) => void edit(draft)),
    graphId,
  );
  const added = Object.entries(after?.nodes ?? {}).filter(([id]) => !Object.hasOwn(before, id));
  if (!after || added.length === 0) {
    document.apply(label, edit);
    return [];
  }
  if (selection.graphId !== graphId) selection.select(graphId);
  const taken = new Map(graph.scene.nodes.map((node) => [node.id, nodeRect(node)]));
  const spots = spotsBeside(after, added, taken);
  graph.reshape(label, () => [edit, moveNodes(graphId, spots)]);
  return added.map(([id]) => id);
}
