import type { Note } from '#shared/document/graph-schema';
import { LIMITS } from '#shared/document/limits';
import type { Graph } from '#shared/document/schema';
import { present } from '#shared/lookup';
import { readToken } from '../../ui/tokens';
import { type NoteFace, noteFace } from './note-scene';

let ruler: OffscreenCanvasRenderingContext2D | undefined;
/** Wrapping is slow beside the rest of a scene, and an edit replaces only the notes that it changes. */
const known = new WeakMap<Note, NoteFace>();

function measure(text: string): number {
  ruler ??= Object.assign(present(new OffscreenCanvas(1, 1).getContext('2d') ?? undefined, 'a canvas'), {
    font: `${readToken('--font-size')} ${readToken('--font-ui')}`,
  });
  return ruler.measureText(text).width;
}

/** A graph's notes, each with its text wrapped in the window's font. */
export function noteFaces(graph: Graph | undefined): { note: Note; face: NoteFace }[] {
  return Object.entries(graph?.notes ?? {})
    .slice(0, LIMITS.notes)
    .map(([id, note]) => {
      const face = known.get(note) ?? noteFace(id, note, measure);
      known.set(note, face);
      return { note, face };
    });
}
