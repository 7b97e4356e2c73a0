import type { Ref } from 'vue';
import { dissolveNodes, setBypass } from '#shared/document/edits/bypass';
import { removeNodes } from '#shared/document/edits/graph';
import { removeNotes } from '#shared/document/edits/notes';
import { isPortsNode } from '#shared/document/graphs';
import { CATALOG } from '#shared/nodes/catalog';
import { useCommands } from '../commands/command-store';
import { useDockStore } from '../dock/dock-store';
import { useSelectionStore } from '../document/selection-store';
import { useGraphStore } from './graph-store';
import type { SceneNode } from './scene/scene';
import type { Stage } from './stage';

/** In the other panels, Delete would seem to be meant for a texture, a knob or a key. */
const PANELS_OF_NODES = ['graph', 'preview', 'inspector'];

export function useGraphCommands(stage: Stage, openSearch: () => void, hasMinimap: Ref<boolean>): void {
  const graph = useGraphStore();
  const selection = useSelectionStore();
  const dock = useDockStore();
  const isAtNodes = (): boolean =>
    dock.isShown('graph') && PANELS_OF_NODES.includes(dock.state.activeId ?? '');
  const hasNodes = (): boolean => graph.scene.nodes.length + graph.scene.notes.length > 0;
  const hasSelection = (): boolean => selection.nodeIds.length + selection.noteIds.length > 0;
  const deleteTitle = (): string =>
    selection.noteIds.length > 0 ? 'Delete' : selection.nodeIds.length > 1 ? 'Delete nodes' : 'Delete node';
  const bypassable = (): SceneNode[] => graph.selected.filter((node) => node.bypassed || !isNeeded(node));
  const bypasses = (): boolean => bypassable().length === 0 || bypassable().some(({ bypassed }) => !bypassed);
  const bypassTitle = (): string => (bypasses() ? 'Bypass' : 'Stop bypassing');

  function toggleBypass(): void {
    const ids = bypassable().map(({ id }) => id);
    graph.reshape(bypassTitle(), (system) => [setBypass(system, ids, bypasses())]);
  }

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
      title: deleteTitle,
      menu: 'Graph',
      keys: ['Delete', 'Backspace'],
      keysHold: isAtNodes,
      enabled: hasSelection,
      run: () =>
        graph.reshape(deleteTitle(), (system) => [
          removeNodes(system, selection.nodeIds),
          removeNotes(system, selection.noteIds),
        ]),
    },
    {
      id: 'graph.dissolve',
      title: 'Delete and reconnect',
      menu: 'Graph',
      keys: ['Shift+Delete', 'Shift+Backspace'],
      keysHold: isAtNodes,
      enabled: hasSelection,
      run: () =>
        graph.reshape('Delete and reconnect', (system) => [
          dissolveNodes(system, selection.nodeIds),
          removeNotes(system, selection.noteIds),
        ]),
    },
    {
      id: 'graph.bypass',
      title: bypassTitle,
      menu: 'Graph',
      keys: ['B'],
      enabled: () => bypassable().length > 0,
      run: toggleBypass,
    },
    {
      id: 'graph.selectAll',
      title: 'Select all nodes',
      menu: 'Graph',
      keys: ['Mod+A'],
      enabled: hasNodes,
      run() {
        selection.nodeIds = graph.scene.nodes.map(({ id }) => id);
        selection.noteIds = graph.scene.notes.map(({ id }) => id);
      },
    },
    {
      id: 'graph.frameAll',
      title: 'Frame all',
      menu: 'Graph',
      startsGroup: true,
      keys: ['A'],
      enabled: hasNodes,
      run: () => stage.frame(graph.scene),
    },
    {
      id: 'graph.frameSelected',
      title: 'Frame selection',
      menu: 'Graph',
      keys: ['F'],
      enabled: hasSelection,
      run: () => stage.frame(graph.heldScene),
    },
    {
      id: 'graph.minimap',
      title: () => (hasMinimap.value ? 'Hide minimap' : 'Show minimap'),
      menu: 'Graph',
      run: () => (hasMinimap.value = !hasMinimap.value),
    },
  ]);
}

/** No system runs without it, or no subgraph's wires. */
function isNeeded({ kind }: SceneNode): boolean {
  const definition = CATALOG.get(kind);
  return isPortsNode({ kind }) || (definition?.role === 'output' && definition.count === 'exactly one');
}
