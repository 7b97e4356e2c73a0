import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import { addNote, freeNoteId, removeNotes, setNoteColor, setNoteText } from '#shared/document/edits/notes';
import { type Note, NOTE_COLORS, type NoteColor } from '#shared/document/graph-schema';
import type { Gesture } from '#shared/document/history';
import { LIMITS } from '#shared/document/limits';
import type { Vec2 } from '#shared/document/values';
import { useDocumentStore } from '../../document/document-store';
import { useSelectionStore } from '../../document/selection-store';
import { useNotices } from '../../ui/notices';
import { useGraphStore } from '../graph-store';
import { rounded } from '../scene/geometry';
import { rectsOf } from './note-edits';
import { frameAround } from './note-scene';

/** Typing in a note, which is one undo step together with adding it. */
interface Typing {
  readonly graphId: string;
  readonly id: string;
  readonly gesture: Gesture;
  readonly isNew: boolean;
}

/** Adds notes to the graph that is shown, and edits them. */
export const useNoteStore = defineStore('notes', () => {
  const document = useDocumentStore();
  const selection = useSelectionStore();
  const graph = useGraphStore();
  const typing = shallowRef<Typing>();
  /** The note that is being typed in. */
  const edited = computed(() => graph.scene.notes.find(({ id }) => id === typing.value?.id));

  function startTyping(label: string, id: string, added?: Note): void {
    finishTyping();
    const { graphId } = selection;
    if (graphId === undefined) return;
    const gesture = document.begin(label);
    if (added) for (const edit of [graph.pinned(), addNote(graphId, id, added)]) gesture.apply(edit);
    typing.value = { graphId, id, gesture, isNew: added !== undefined };
    selection.selectInGraph([], [id]);
  }

  function add(label: string, note: Note): void {
    if (graph.scene.notes.length >= LIMITS.notes)
      useNotices().error(`A graph holds at most ${LIMITS.notes} comments and frames.`);
    else if (selection.graph) startTyping(label, freeNoteId(selection.graph, note), note);
  }

  /** Around what is selected, or else empty with its corner `at` a point. */
  function addFrame(at: Vec2): void {
    const rect = frameAround(rectsOf(graph.heldScene));
    const frames = graph.scene.notes.filter(({ kind }) => kind === 'frame');
    const color = NOTE_COLORS.at(-1 - ((frames.length + 1) % (NOTE_COLORS.length - 1)));
    const place = rect
      ? { size: rounded([rect.width, rect.height]), at: rounded([rect.x, rect.y]) }
      : { at: rounded(at) };
    add('Add frame', { frame: 'Frame', color, ...place });
  }

  function type(text: string): void {
    typing.value?.gesture.apply(setNoteText(typing.value.graphId, typing.value.id, text));
  }

  /** A comment that is left empty goes. */
  function finishTyping(): void {
    const [was, note] = [typing.value, edited.value];
    typing.value = undefined;
    if (!was) return;
    const isEmpty = note?.kind === 'comment' && note.text.trim() === '';
    if (isEmpty && was.isNew) return was.gesture.revert();
    if (isEmpty) was.gesture.apply(removeNotes(was.graphId, [was.id]));
    was.gesture.commit();
  }

  function recolor(color: NoteColor): void {
    const { graphId = '', noteIds } = selection;
    document.apply('Change colour', (draft) =>
      noteIds.forEach((id) => setNoteColor(graphId, id, color)(draft)),
    );
  }

  watch(() => [selection.graphId, document.loadCount].join(), finishTyping);

  return {
    edited,
    addComment: (at: Vec2) => add('Add comment', { text: '', at: rounded(at) }),
    addFrame,
    edit: (id: string) => startTyping('Edit note', id),
    type,
    finishTyping,
    recolor,
  };
});
