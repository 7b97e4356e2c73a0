import { useCommands } from '../commands/command-store';
import { useSelectionStore } from '../document/selection-store';
import { useGraphStore } from './graph-store';
import type { Stage } from './stage';

export function useGraphCommands(stage: Stage, openSearch: () => void): void {
  const graph = useGraphStore();
  const selection = useSelectionStore();
  const hasNodes = (): boolean => graph.scene.nodes.length > 0;
  const hasSelection = (): boolean => selection.nodeIds.length > 0;

  useCommands([
    {
      id: 'graph.add',
      title: 'Add node',
      menu: 'Graph',
      keys: ['Shift+A'],
      showsPanel: true,
      enabled: () => selection.system !== undefined,
      run: openSearch,
    },
    {
      id: 'graph.delete',
      title: () => (selection.nodeIds.length > 1 ? 'Delete nodes' : 'Delete node'),
      menu: 'Graph',
      keys: ['Delete', 'Backspace'],
      enabled: hasSelection,
      run: graph.removeSelected,
    },
    {
      id: 'graph.selectAll',
      title: 'Select all nodes',
      menu: 'Graph',
      keys: ['Mod+A'],
      enabled: hasNodes,
      run: () => (selection.nodeIds = graph.scene.nodes.map(({ id }) => id)),
    },
    {
      id: 'graph.frameAll',
      title: 'Frame all',
      menu: 'Graph',
      startsGroup: true,
      keys: ['A'],
      enabled: hasNodes,
      run: () => stage.frame(graph.scene.nodes),
    },
    {
      id: 'graph.frameSelected',
      title: 'Frame selection',
      menu: 'Graph',
      keys: ['F'],
      enabled: hasSelection,
      run: () => stage.frame(graph.scene.nodes.filter(({ selected }) => selected)),
    },
  ]);
}
