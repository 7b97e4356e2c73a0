import { moveNodes } from '#shared/document/edits/graph';
import { type Command, useCommands } from '../commands/command-store';
import { useGraphStore } from './graph-store';
import { layOutWithNotes } from './notes/note-edits';
import { align, distribute, type Edge } from './scene/arrange';
import type { Positions } from './scene/auto-layout';
import type { Scene } from './scene/scene';
import type { Stage } from './stage';

export const ARRANGE_MENU = 'Align and distribute';
const ALIGN_KEYS: Record<Edge, string[]> = {
  left: ['Shift+L'],
  right: [],
  top: ['Shift+T'],
  middle: [],
  bottom: [],
};

export function useArrangeCommands(stage: Stage): void {
  const graph = useGraphStore();

  function move(label: string, places: Positions): void {
    graph.reshape(label, (system) => [moveNodes(system, Object.fromEntries(places))]);
  }

  const layOut = (part: Scene): void => graph.reshape('Lay out nodes', (id) => layOutWithNotes(id, part));

  const arranging = (id: string, title: string, fewest: number, placesOf: () => Positions): Command => ({
    id: `graph.${id}`,
    title,
    menu: 'Graph',
    submenu: ARRANGE_MENU,
    enabled: () => graph.selected.length >= fewest,
    run: () => move(title, placesOf()),
  });

  useCommands([
    {
      id: 'graph.layOut',
      title: () => (graph.held.nodes.length > 1 ? 'Lay out selection' : 'Lay out all nodes'),
      menu: 'Graph',
      startsGroup: true,
      keys: ['L'],
      enabled: () => graph.scene.nodes.length > 1,
      run() {
        if (graph.held.nodes.length > 1) return layOut(graph.heldScene);
        layOut(graph.scene);
        stage.frame(graph.scene);
      },
    },
    ...(Object.keys(ALIGN_KEYS) as Edge[]).map((edge) => ({
      ...arranging(`align.${edge}`, `Align ${edge}`, 2, () => align(graph.selected, edge)),
      keys: ALIGN_KEYS[edge],
    })),
    ...(['horizontally', 'vertically'] as const).map((axis) =>
      arranging(`distribute.${axis}`, `Distribute ${axis}`, 3, () => distribute(graph.selected, axis)),
    ),
  ]);
}
