import { moveNodes } from '#shared/document/edits/graph';
import type { Vec2 } from '#shared/document/values';
import type { Drag } from '../../ui/drag';
import { useGraphStore } from '../graph-store';
import { add, rounded, subtract } from '../scene/geometry';
import type { Stage } from '../stage';

/** Carries the selected nodes, which were picked up at the point `grip` of the graph. */
export function moveNodesDrag(stage: Stage, grip: Vec2): Drag {
  const graph = useGraphStore();
  const nodes = graph.scene.nodes.filter(({ selected }) => selected);
  let shift: Vec2 = [0, 0];
  const places = (): [string, Vec2][] => nodes.map(({ id, at }) => [id, add(at, shift)]);
  return {
    move(_, pointer) {
      shift = rounded(subtract(stage.toGraph(pointer), grip));
      graph.carried = new Map(places());
    },
    commit() {
      graph.carried = undefined;
      if (shift.every((part) => part === 0)) return;
      graph.reshape(nodes.length > 1 ? 'Move nodes' : 'Move node', (system) => [
        moveNodes(system, Object.fromEntries(places())),
      ]);
    },
    revert: () => (graph.carried = undefined),
  };
}
