import type { Graph } from '#shared/document/schema';
import type { Vec2 } from '#shared/document/values';
import { present } from '#shared/lookup';
import { noteFaces } from '../notes/note-faces';
import { placeWithNotes, writtenBox } from '../notes/note-layout';
import { type NoteFace, noteKey } from '../notes/note-scene';
import { separate } from './arrange';
import type { Positions } from './auto-layout';
import type { Rect } from './geometry';
import type { SystemFaces } from './system-faces';

export interface Placement {
  readonly positions: Positions;
  /** A loose one has no place in the file. */
  readonly notes: readonly (NoteFace & { readonly rect: Rect; readonly isLoose: boolean })[];
}

/** Where a graph's nodes and notes are. What the file does not place is found in `laidOut`, or is added to it. */
export function placementOf(
  graph: Graph | undefined,
  { faces, wires }: SystemFaces,
  laidOut: Map<string, Vec2>,
): Placement {
  const nodes = graph?.nodes ?? {};
  const notes = noteFaces(graph);
  const boxes = notes.map(({ note, face }) => writtenBox(face, note, nodes));
  const written = [
    ...Object.entries(nodes),
    ...notes.map(({ note, face }) => [noteKey(face.id), note] as const),
  ];
  const placed = new Map<string, Vec2>();
  for (const [key, { at = laidOut.get(key) }] of written) if (at) placed.set(key, at);
  const rects = placeWithNotes(faces, boxes, wires, placed);
  // A frame that is drawn around things follows them, and so is not remembered.
  const following = new Set(boxes.filter(({ around }) => around?.length).map(({ id }) => noteKey(id)));
  for (const [key, { x, y }] of rects) if (!placed.has(key) && !following.has(key)) laidOut.set(key, [x, y]);
  const rectOf = (key: string): Rect => present(rects.get(key), 'a place');
  return {
    positions: separate(faces, new Map(faces.map(({ id }) => [id, [rectOf(id).x, rectOf(id).y]]))),
    notes: notes.map(({ face, note }) => ({ ...face, rect: rectOf(noteKey(face.id)), isLoose: !note.at })),
  };
}
