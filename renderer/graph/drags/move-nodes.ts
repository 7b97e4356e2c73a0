import { connect, moveNodes } from '#shared/document/edits/graph';
import type { Vec2 } from '#shared/document/values';
import { minus, plus } from '#shared/geometry/vectors';
import { useDocumentStore } from '../../document/document-store';
import type { Drag } from '../../ui/drag';
import { insertion } from '../fitting';
import { useGraphStore } from '../graph-store';
import { shiftWithNotes } from '../notes/note-edits';
import { noteKey } from '../notes/note-scene';
import { makeRoom } from '../scene/arrange';
import { rounded } from '../scene/geometry';
import { nodeRect, type SceneNode, type SceneWire } from '../scene/scene';
import { pathsUnder, type WirePath, wirePaths } from '../scene/wire-path';
import type { Stage } from '../stage';

type Ports = ReturnType<typeof insertion>;

/**
 * Carries what is selected, with all that lies in a selected frame. It was picked up at the point `grip` of the graph.
 * A single node without wires goes into the wire that it is dropped on, unless Alt is held.
 */
export function moveNodesDrag(stage: Stage, system: string, grip: Vec2): Drag {
  const graph = useGraphStore();
  const { scene } = graph;
  const { nodes, notes } = graph.heldScene;
  const isUnwired = ({ id }: SceneNode): boolean =>
    scene.wires.every(({ from, to }) => from.node !== id && to.node !== id);
  const lone = nodes.length === 1 && notes.length === 0 ? nodes.find(isUnwired) : undefined;
  const paths = lone ? wirePaths(scene) : [];
  let shift: Vec2 = [0, 0];
  let under: WirePath | undefined;
  // Each answer costs passes over the graph, which does not change during the drag.
  const answers = new Map<SceneWire, Ports>();
  function portsFor({ wire }: WirePath): Ports {
    if (lone && !answers.has(wire))
      answers.set(wire, insertion(useDocumentStore().effect, system, lone, wire));
    return answers.get(wire);
  }

  function putDown(): void {
    graph.carried = undefined;
    stage.overlay.value = {};
  }

  return {
    move(_, pointer) {
      const point = stage.toGraph(pointer);
      shift = rounded(minus(point, grip));
      graph.carried = new Map([
        ...nodes.map(({ id, at }) => [id, plus(at, shift)] as const),
        ...notes.map(({ id, rect }) => [noteKey(id), plus([rect.x, rect.y], shift)] as const),
      ]);
      if (!lone) return;
      const rect = nodeRect({ ...lone, at: plus(lone.at, shift) });
      under = pointer.altKey ? undefined : pathsUnder(paths, rect, point).find(portsFor);
      stage.overlay.value = { insertion: under };
    },
    commit() {
      putDown();
      const ports = under && portsFor(under);
      if (lone && under && ports) {
        const { wire } = under;
        const room = makeRoom(scene, { ...lone, at: plus(lone.at, shift) }, wire);
        graph.reshape(`Insert ${lone.title}`, () => [
          moveNodes(system, Object.fromEntries(room)),
          connect(system, wire.from, ports.input),
          connect(system, ports.output, wire.to),
        ]);
      } else if (shift.some((part) => part !== 0)) {
        const label = notes.length > 0 ? 'Move' : nodes.length > 1 ? 'Move nodes' : 'Move node';
        graph.reshape(label, () => shiftWithNotes(system, { nodes, notes }, shift));
      }
    },
    revert: putDown,
  };
}
