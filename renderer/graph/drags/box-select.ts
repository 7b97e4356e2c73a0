import type { Vec2 } from '#shared/document/values';
import { useSelectionStore } from '../../document/selection-store';
import type { Drag } from '../../ui/drag';
import { useGraphStore } from '../graph-store';
import { isBoxed } from '../notes/note-scene';
import { overlaps, rectBetween } from '../scene/geometry';
import { nodeRect } from '../scene/scene';
import type { Stage } from '../stage';

/** Selects the nodes that a box from `corner` touches, besides those already selected if asked to `extend` them. */
export function boxSelectDrag(stage: Stage, corner: Vec2, { extend }: { extend: boolean }): Drag {
  const selection = useSelectionStore();
  const { nodes, notes } = useGraphStore().scene;
  const { nodeIds, noteIds } = selection;
  const hideBox = (): void => void (stage.overlay.value = {});
  return {
    move(_, pointer) {
      const box = rectBetween(corner, stage.toGraph(pointer));
      const touched = nodes.filter((node) => (extend && node.selected) || overlaps(box, nodeRect(node)));
      stage.overlay.value = { box };
      selection.nodeIds = touched.map(({ id }) => id);
      selection.noteIds = notes
        .filter((note) => (extend && note.selected) || isBoxed(note, box))
        .map(({ id }) => id);
    },
    commit: hideBox,
    revert() {
      hideBox();
      selection.selectInGraph(nodeIds, noteIds);
    },
  };
}
