import type { Vec2 } from '#shared/document/values';
import type { Command } from '../../commands/command-store';
import { useSelectionStore } from '../../document/selection-store';
import { useGraphStore } from '../graph-store';
import { useNoteStore } from './note-store';

/** `spot` gives the point of the graph at which a new note goes. */
export function noteCommands(spot: () => Vec2): Command[] {
  const [selection, graph, notes] = [useSelectionStore(), useGraphStore(), useNoteStore()];
  const hasGraph = (): boolean => selection.graph !== undefined;
  const isFrame = (): boolean => graph.scene.notes.some(({ kind, selected }) => selected && kind === 'frame');
  const place = { menu: 'Graph', submenu: 'Comments and frames' } as const;
  return [
    {
      ...place,
      id: 'note.comment',
      title: 'Add comment',
      startsGroup: true,
      keys: ['C'],
      enabled: hasGraph,
      run: () => notes.addComment(spot()),
    },
    {
      ...place,
      id: 'note.frame',
      title: () =>
        graph.held.nodes.length + graph.held.notes.length > 0 ? 'Add frame around selection' : 'Add frame',
      keys: ['Shift+F'],
      enabled: hasGraph,
      run: () => notes.addFrame(spot()),
    },
    {
      ...place,
      id: 'note.edit',
      title: () => (isFrame() ? 'Rename frame' : 'Edit comment'),
      keys: ['Shift+Enter'],
      enabled: () => selection.noteIds.length === 1,
      run: () => notes.edit(selection.noteIds[0] ?? ''),
    },
  ];
}
