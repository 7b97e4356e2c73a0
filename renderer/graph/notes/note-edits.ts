import { moveNodes } from '#shared/document/edits/graph';
import { placeNotes } from '#shared/document/edits/notes';
import type { Edit } from '#shared/document/history';
import type { Vec2 } from '#shared/document/values';
import { plus } from '#shared/geometry/vectors';
import { boundsOf, type Rect, shifted } from '../scene/geometry';
import { nodeRect, type Scene } from '../scene/scene';
import { placeWithNotes, shownBoxes } from './note-layout';
import { noteKey, type SceneNote } from './note-scene';

/** Writes down where notes are. A comment's size stays as it is, since it follows the text. */
export function putNotes(graphId: string, notes: readonly Pick<SceneNote, 'id' | 'kind' | 'rect'>[]): Edit {
  const places = notes.map(({ id, kind, rect: { x, y, width, height } }) => {
    return [id, { at: [x, y], ...(kind === 'frame' && { size: [width, height] as const }) }] as const;
  });
  return placeNotes(graphId, Object.fromEntries(places));
}

export function shiftWithNotes(
  graphId: string,
  { nodes, notes }: Pick<Scene, 'nodes' | 'notes'>,
  by: Vec2,
): Edit[] {
  const movedNotes = notes.map((note) => ({ ...note, rect: shifted(note.rect, by) }));
  return [
    moveNodes(graphId, Object.fromEntries(nodes.map(({ id, at }) => [id, plus(at, by)]))),
    putNotes(graphId, movedNotes),
  ];
}

export const rectsOf = ({ nodes, notes }: Pick<Scene, 'nodes' | 'notes'>): Rect[] => [
  ...nodes.map(nodeRect),
  ...notes.map(({ rect }) => rect),
];

/** Lays part of a scene out where it lies. Each frame keeps what it held, and each comment the node that it was beside. */
export function layOutWithNotes(graphId: string, part: Scene): Edit[] {
  const { x = 0, y = 0 } = boundsOf(rectsOf(part)) ?? {};
  const rects = placeWithNotes(part.nodes, shownBoxes(part), part.wires, new Map());
  const rectOf = (key: string): Rect => {
    const rect = rects.get(key) ?? { x: 0, y: 0, width: 0, height: 0 };
    return { ...rect, x: rect.x + x, y: rect.y + y };
  };
  return [
    moveNodes(graphId, Object.fromEntries(part.nodes.map(({ id }) => [id, [rectOf(id).x, rectOf(id).y]]))),
    putNotes(
      graphId,
      part.notes.map((note) => ({ ...note, rect: rectOf(noteKey(note.id)) })),
    ),
  ];
}
