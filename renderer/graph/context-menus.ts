import type { Vec2 } from '#shared/document/values';
import { useCommandStore } from '../commands/command-store';
import { useSelectionStore } from '../document/selection-store';
import { gradientMenu } from '../ramps/ramp-actions';
import type { MenuEntry } from '../ui/menu';
import { ARRANGE_MENU } from './arrange-commands';
import { inputMenu, optionMenu } from './node-values';
import { useNoteStore } from './notes/note-store';
import type { Hit } from './scene/hit-test';
import { exposeAction } from './subgraphs/subgraph-actions';

/** For the empty point `at` of the graph. */
export function canvasMenu(at: Vec2, searchHere: () => void): MenuEntry[] {
  const { action } = useCommandStore();
  const notes = useNoteStore();
  return [
    { ...action('graph.add'), run: searchHere },
    { ...action('note.comment'), run: () => notes.addComment(at) },
    { ...action('note.frame'), run: () => notes.addFrame(at) },
    action('graph.paste'),
    'separator',
    ...['graph.selectAll', 'graph.layOut', 'graph.frameAll'].map(action),
  ];
}

/** That of the value under the pointer, or else the node's, which selects it: those entries act on the selection. */
export function menuOnNode(system: string, { node, field, row }: Hit): MenuEntry[] {
  const selection = useSelectionStore();
  const commands = useCommandStore();
  const { action } = commands;
  if (field?.kind === 'option') return optionMenu({ system, node: node.id, port: field.name }, field.choices);
  if (field?.kind === 'gradient') return gradientMenu({ system, node: node.id, option: field.name });
  const exposing = [row && exposeAction(node, row)].filter((entry) => entry !== undefined);
  if (row?.side === 'input') return [...inputMenu({ system, node: node.id, port: row.name }), ...exposing];
  if (!node.selected) selection.nodeIds = [node.id];
  const arranging = commands.all.filter((each) => 'submenu' in each && each.submenu === ARRANGE_MENU);
  const grouping = [
    'subgraph.enter',
    'subgraph.ungroup',
    'subgraph.separate',
    'subgraph.group',
    'note.frame',
  ];
  return [
    ...exposing,
    ...grouping.map(action).filter(({ disabled }) => !disabled),
    'separator',
    ...['graph.cut', 'graph.copy', 'graph.duplicate'].map(action),
    'separator',
    ...['graph.bypass', 'graph.dissolve', 'graph.delete'].map(action),
    'separator',
    { title: ARRANGE_MENU, entries: arranging.map(({ id }) => action(id)) },
    ...['graph.layOut', 'graph.frameSelected'].map(action),
  ];
}
