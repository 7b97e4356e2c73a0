import { own } from '../../lookup';
import { anchorsOf, type Comment, type Frame, isFrame, type Note } from '../graph-schema';
import { findGraph } from '../graphs';
import type { Edit } from '../history';
import { freeName } from '../names';
import type { Graph } from '../schema';
import type { Vec2 } from '../values';
import { setField, setGrouped } from './fields';

export const wholePixels = ([x, y]: Vec2): Vec2 => [Math.round(x) || 0, Math.round(y) || 0];

export function freeNoteId({ nodes, notes = {} }: Graph, note: Note): string {
  return freeName(isFrame(note) ? 'frame' : 'comment', [...Object.keys(nodes), ...Object.keys(notes)]);
}

export function addNote(graphId: string, id: string, note: Note): Edit {
  return (draft) => {
    const graph = findGraph(draft, graphId);
    if (graph) setGrouped(graph, 'notes', id, { ...note });
  };
}

function editNote(graphId: string, id: string, change: (note: Note) => void): Edit {
  return (draft) => {
    const note = own(findGraph(draft, graphId)?.notes, id);
    if (note) change(note);
  };
}

/** A comment's text, or a frame's name. */
export function setNoteText(graphId: string, id: string, text: string): Edit {
  return editNote(graphId, id, (note) => (isFrame(note) ? (note.frame = text) : (note.text = text)));
}

export function setNoteColor(graphId: string, id: string, color: Note['color']): Edit {
  return editNote(graphId, id, (note) => setField(note, 'color', color === 'grey' ? undefined : color));
}

export type NotePlaces = Readonly<Record<string, { readonly at: Vec2; readonly size?: Vec2 }>>;

/** A frame that has a place holds what lies in it, so it no longer needs a list. */
export function placeNotes(graphId: string, places: NotePlaces): Edit {
  return (draft) => {
    for (const [id, { at, size }] of Object.entries(places)) {
      editNote(graphId, id, (note) => {
        if (size) note.size = wholePixels(size);
        note.at = wholePixels(at);
        if (isFrame(note)) delete note.around;
      })(draft);
    }
  };
}

/** What a frame held stays. */
export function removeNotes(graphId: string, ids: readonly string[]): Edit {
  return (draft) => {
    const graph = findGraph(draft, graphId);
    if (!graph) return;
    for (const id of ids) setGrouped(graph, 'notes', id, undefined);
    tidyNotes(graph);
  };
}

/** A copy of the note in which each name gives way to those that `renamed` has for it. */
export function renamedNote(note: Note, renamed: (id: string) => readonly string[]): Note {
  const copy: Note & Partial<Comment & Frame> = { ...note };
  const around = [...new Set(copy.around?.flatMap((id) => renamed(id)))];
  setField(copy, 'around', around.length > 0 ? around : undefined);
  setField(copy, 'near', copy.near === undefined ? undefined : renamed(copy.near)[0]);
  return copy;
}

/** Keeps notes from naming what has left the graph. `successors` have taken its place, if any. */
export function tidyNotes({ nodes, notes = {} }: Graph, successors: readonly string[] = []): void {
  const isHere = (id: string): boolean => Object.hasOwn(nodes, id) || Object.hasOwn(notes, id);
  for (const [id, note] of Object.entries(notes)) {
    if (!anchorsOf(note).every(isHere))
      notes[id] = renamedNote(note, (each) => (isHere(each) ? [each] : successors));
  }
}
