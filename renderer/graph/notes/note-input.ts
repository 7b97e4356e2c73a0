import { placeNotes } from '#shared/document/edits/notes';
import { NOTE_COLORS } from '#shared/document/graph-schema';
import type { Vec2 } from '#shared/document/values';
import { minus } from '#shared/geometry/vectors';
import { useCommandStore } from '../../commands/command-store';
import { useDocumentStore } from '../../document/document-store';
import { useSelectionStore } from '../../document/selection-store';
import { labelOf } from '../../inspector/labels';
import type { Drag } from '../../ui/drag';
import type { MenuEntry } from '../../ui/menu';
import { moveNodesDrag } from '../drags/move-nodes';
import { useGraphStore } from '../graph-store';
import type { ClientPoint, Stage } from '../stage';
import { hitNote, type NoteHit, resized } from './note-scene';
import { useNoteStore } from './note-store';

export function noteAt(stage: Stage, point: ClientPoint): NoteHit | undefined {
  return hitNote(useGraphStore().scene.notes, stage.toGraph(point), stage.viewport.value.scale);
}

/** What a press on a note goes on to do. With `extend`, all else stays selected. */
export function pressOnNote(
  stage: Stage,
  hit: NoteHit,
  grip: Vec2,
  extend: boolean,
): { drag(): Drag; click(): void } {
  const selection = useSelectionStore();
  const { id, selected } = hit.note;
  function select(isIn: boolean): void {
    const others = extend ? selection.noteIds.filter((each) => each !== id) : [];
    if (!extend) selection.nodeIds = [];
    selection.noteIds = isIn ? [...others, id] : others;
  }
  return {
    click: () => select(!(extend && selected)),
    drag() {
      if (!selected) select(true);
      return hit.edge ? resizeDrag(stage, hit, grip) : moveNodesDrag(stage, selection.graphId ?? '', grip);
    },
  };
}

/** The document follows the pointer, so that a comment's text wraps as it goes. */
function resizeDrag(stage: Stage, { note, edge = [0, 0] }: NoteHit, grip: Vec2): Drag {
  const { graphId = '' } = useSelectionStore();
  const pin = useGraphStore().pinned();
  const gesture = useDocumentStore().begin(`Resize ${note.kind}`);
  gesture.apply(pin);
  return {
    ...gesture,
    move(_, pointer) {
      const { x, y, width, height } = resized(note, edge, minus(stage.toGraph(pointer), grip));
      gesture.apply(placeNotes(graphId, { [note.id]: { at: [x, y], size: [width, height] } }));
    },
  };
}

export function cursorOverNote({ edge }: NoteHit): string {
  if (!edge) return 'default';
  const [x, y] = edge;
  return `${y === 0 ? 'ew' : x === 0 ? 'ns' : x === y ? 'nwse' : 'nesw'}-resize`;
}

export function helpOnNote({ note }: NoteHit): string {
  return note.kind === 'frame'
    ? 'Frame: drag its name to carry what lies in it, or an edge to resize. Double-click to rename.'
    : 'Comment: double-click to edit, drag an edge to resize.';
}

/** Selects the note, as a menu's entries act on the selection. */
export function noteMenu({ note }: NoteHit): MenuEntry[] {
  const selection = useSelectionStore();
  const { action } = useCommandStore();
  if (!note.selected) selection.selectInGraph([], [note.id]);
  const colors = NOTE_COLORS.map((color) => ({
    title: labelOf(color),
    run: () => useNoteStore().recolor(color),
  }));
  return [
    action('note.edit'),
    { title: 'Colour', entries: colors },
    ...(note.kind === 'frame' ? [action('subgraph.group')] : []),
    'separator',
    ...['graph.copy', 'graph.duplicate', 'graph.delete'].map((id) => action(id)),
  ];
}
