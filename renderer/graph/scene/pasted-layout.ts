import { produce } from 'immer';
import type { Clipping } from '#shared/document/clipping';
import { pasteNodes } from '#shared/document/edits/paste';
import { findGraph } from '#shared/document/graphs';
import type { Effect } from '#shared/document/schema';
import { noteFaces } from '../notes/note-faces';
import { placeNodes, type Positions } from './auto-layout';
import { boundsOf, type Rect, rectAt } from './geometry';
import { nodeRect } from './scene';
import { systemFaces } from './system-faces';

/** Tries a paste out: where the nodes that arrive by `ids` stand before any shift, and the room that all of it takes. */
export function pastedLayout(
  effect: Effect,
  graphId: string,
  clipping: Clipping,
  ids: ReadonlySet<string>,
): { places: Positions; bounds: Rect | undefined } {
  const pasted = produce(effect, pasteNodes(graphId, clipping, [0, 0]));
  const { faces, wires } = systemFaces(pasted, graphId);
  const nodes = findGraph(pasted, graphId)?.nodes;
  const boxes = faces.filter(({ id }) => ids.has(id));
  const given = boxes.flatMap(({ id }) => {
    const at = nodes?.[id]?.at;
    return at ? [[id, at] as const] : [];
  });
  const places = placeNodes(boxes, wires, new Map(given));

  const nodeRects = boxes.map(({ id, height }) => nodeRect({ at: places.get(id) ?? [0, 0], height }));
  const noteRects = noteFaces(clipping).flatMap(({ note, face }) =>
    note.at ? [rectAt(note.at, face.size)] : [],
  );
  return { places, bounds: boundsOf([...nodeRects, ...noteRects]) };
}
