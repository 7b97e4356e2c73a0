import { freeNodeId } from '#shared/document/edits/graph';
import { groupNodes } from '#shared/document/edits/group';
import { exposeInput, exposeOutput } from '#shared/document/edits/subgraph-ports';
import { removeUnusedSubgraphs, separateUse, unusedSubgraphs } from '#shared/document/edits/subgraphs';
import { ungroupNode } from '#shared/document/edits/ungroup';
import {
  isPortsNode,
  subgraphKind,
  subgraphNameOf,
  usedName,
  usedSubgraph,
  usesOf,
} from '#shared/document/graphs';
import { freeName } from '#shared/document/names';
import { own } from '#shared/lookup';
import type { Command } from '../../commands/command-store';
import { useDocumentStore } from '../../document/document-store';
import { useSelectionStore } from '../../document/selection-store';
import type { MenuAction } from '../../ui/menu';
import { useGraphStore } from '../graph-store';
import type { Port, SceneNode } from '../scene/scene';

const freeSubgraphName = (base: string): string =>
  freeName(base, Object.keys(useDocumentStore().effect.subgraphs ?? {}));

/** A node that is a use of the subgraph `name`. */
interface Use {
  readonly id: string;
  readonly name: string;
  readonly bypass: boolean;
}

function selectedUses(): Use[] {
  const [{ nodeIds, graph }, { effect }] = [useSelectionStore(), useDocumentStore()];
  return nodeIds.flatMap((id) => {
    const node = own(graph?.nodes, id);
    return usedSubgraph(effect, node)
      ? [{ id, name: usedName(node) ?? '', bypass: node?.bypass === true }]
      : [];
  });
}

/** Does nothing for a node that is no use of a subgraph. */
export function enterSubgraph(useId: string): void {
  const selection = useSelectionStore();
  if (usedSubgraph(useDocumentStore().effect, own(selection.graph?.nodes, useId)))
    selection.select(selection.graphId, [], [useId]);
}

/** Goes back to the graph `depth` levels under the system, with the use that was entered from it selected. */
export function leaveTo(depth: number): void {
  const selection = useSelectionStore();
  selection.select(
    selection.systemId,
    selection.path.slice(depth, depth + 1),
    selection.path.slice(0, depth),
  );
}

/** A selected frame gives the subgraph its name. */
function groupSelection(): void {
  const [selection, graph] = [useSelectionStore(), useGraphStore()];
  if (!selection.graph) return;
  const [frame, ...others] = graph.scene.notes.filter(({ kind, selected }) => selected && kind === 'frame');
  const name = freeSubgraphName((others.length === 0 && frame?.text.trim()) || 'Subgraph');
  const [id, held] = [freeNodeId(selection.graph, subgraphKind(name)), graph.held];
  graph.reshape('Group', (graphId) => [groupNodes(graphId, held, name, id)]);
  if (own(selection.graph.nodes, id)) selection.nodeIds = [id];
}

function ungroupSelection(): void {
  const [selection, graph] = [useSelectionStore(), useGraphStore()];
  const ids = selectedUses().flatMap(({ id, bypass }) => (bypass ? [] : [id]));
  const before = selection.graph;
  graph.reshape('Ungroup', (graphId) => ids.map((id) => ungroupNode(graphId, id)));
  const { nodes = {}, notes = {} } = selection.graph ?? {};
  selection.nodeIds = Object.keys(nodes).filter((id) => ids.includes(id) || !own(before?.nodes, id));
  selection.noteIds = Object.keys(notes).filter((id) => !own(before?.notes, id));
}

export function subgraphCommands(): Command[] {
  const [selection, graph, document] = [useSelectionStore(), useGraphStore(), useDocumentStore()];
  const onlyUse = (): Use | undefined => (selection.nodeIds.length === 1 ? selectedUses()[0] : undefined);
  const place = { menu: 'Graph', showsPanel: true, submenu: 'Subgraphs' } as const;
  return [
    {
      ...place,
      id: 'subgraph.group',
      title: 'Group into a subgraph',
      keys: ['Mod+G'],
      enabled: () =>
        graph.held.nodes.some((id) => !isPortsNode(own(selection.graph?.nodes, id) ?? { kind: '' })),
      run: groupSelection,
    },
    {
      ...place,
      id: 'subgraph.ungroup',
      title: 'Ungroup',
      keys: ['Mod+Shift+G'],
      enabled: () => selectedUses().some(({ bypass }) => !bypass),
      run: ungroupSelection,
    },
    {
      ...place,
      id: 'subgraph.enter',
      title: 'Enter subgraph',
      keys: ['E'],
      enabled: () => onlyUse() !== undefined,
      run: () => enterSubgraph(onlyUse()?.id ?? ''),
    },
    {
      ...place,
      id: 'subgraph.leave',
      title: 'Leave subgraph',
      keys: ['Shift+E'],
      enabled: () => selection.path.length > 0,
      run: () => leaveTo(selection.path.length - 1),
    },
    {
      ...place,
      id: 'subgraph.separate',
      title: 'Give this use its own copy',
      enabled() {
        const use = onlyUse();
        return use !== undefined && usesOf(document.effect, use.name).length > 1;
      },
      run() {
        const { id = '', name = '' } = onlyUse() ?? {};
        graph.reshape('Copy subgraph', (graphId) => [separateUse(graphId, id, freeSubgraphName(name))]);
      },
    },
    {
      ...place,
      id: 'subgraph.removeUnused',
      title: 'Remove unused subgraphs',
      enabled: () => unusedSubgraphs(document.effect).length > 0,
      run: () => document.apply('Remove unused subgraphs', removeUnusedSubgraphs()),
    },
  ];
}

/** Inside a subgraph, the action that makes a port of one of a node's own. */
export function exposeAction(node: SceneNode, port: Port): MenuAction | undefined {
  const name = useSelectionStore().path.length > 0 ? subgraphNameOf(useSelectionStore().graphId) : undefined;
  if (name === undefined || isPortsNode(node) || port.source) return undefined;
  const expose = port.side === 'input' ? exposeInput : exposeOutput;
  return {
    title: `Make an ${port.side} of the subgraph`,
    run: () =>
      useGraphStore().reshape(`Add ${port.side}`, () => [expose(name, { node: node.id, port: port.name })]),
  };
}
