import { moveNodes } from '#shared/document/edits/graph';
import { type Command, useCommands } from '../commands/command-store';
import { useGraphStore } from './graph-store';
import { align, distribute, type Edge } from './scene/arrange';
import { layOut, type Positions } from './scene/auto-layout';
import { boundsOf } from './scene/geometry';
import { nodeRect, type SceneNode } from './scene/scene';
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

  function layOutInPlace(nodes: readonly SceneNode[]): void {
    const { x = 0, y = 0 } = boundsOf(nodes.map(nodeRect)) ?? {};
    move('Lay out nodes', layOut(nodes, graph.scene.wires, [x, y]));
  }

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
      title: () => (graph.selected.length > 1 ? 'Lay out selection' : 'Lay out all nodes'),
      menu: 'Graph',
      startsGroup: true,
      keys: ['L'],
      enabled: () => graph.scene.nodes.length > 1,
      run() {
        if (graph.selected.length > 1) return layOutInPlace(graph.selected);
        layOutInPlace(graph.scene.nodes);
        stage.frame(graph.scene.nodes);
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
