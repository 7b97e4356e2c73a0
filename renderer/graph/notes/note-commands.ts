import type { Vec2 } from '#shared/document/values';
import type { Command } from '../../commands/command-store';
import { useSelectionStore } from '../../document/selection-store';
import { useGraphStore } from '../graph-store';
import type { Stage } from '../stage';
import { useNoteStore } from './note-store';

/** `spot` gives the point of the graph at which a new note goes. */
export function noteCommands(stage: Stage, spot: () => Vec2): Command[] {
  const [selection, graph, notes] = [useSelectionStore(), useGraphStore(), useNoteStore()];
  const hasGraph = (): boolean => selection.graph !== undefined;
  const isFrame = (): boolean => graph.scene.notes.some(({ kind, selected }) => selected && kind === 'frame');
  function selectNext(): void {
    const ids = Object.keys(selection.graph?.notes ?? {});
    const id = ids[(ids.indexOf(selection.noteIds[0] ?? '') + 1) % ids.length];
    const note = graph.scene.notes.find((each) => each.id === id);
    if (!note) return;
    selection.selectInGraph([], [note.id]);
    stage.revealRect(note.rect);
    stage.focus();
  }

  const place = { menu: 'Graph', showsPanel: true, submenu: 'Comments and frames' } as const;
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
      id: 'note.next',
      title: 'Select next comment or frame',
      keys: ['N'],
      enabled: () => graph.scene.notes.length > 0,
      run: selectNext,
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
