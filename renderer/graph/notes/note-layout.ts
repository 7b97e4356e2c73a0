import { isFrame, type Note } from '#shared/document/graph-schema';
import type { Vec2 } from '#shared/document/values';
import { minus, plus } from '#shared/geometry/vectors';
import { groupedBy } from '#shared/lookup';
import { type Box, placeNodes, type Positions } from '../scene/auto-layout';
import { freeSpot } from '../scene/free-spot';
import { boundsOf, overlapArea, type Rect, rectAt, rounded } from '../scene/geometry';
import { NODE_WIDTH_PX, nodeRect, type Scene, type SceneWire } from '../scene/scene';
import { areaOf, frameAround, liesIn, type NoteFace, noteKey } from './note-scene';

const COMMENT_GAP_PX = 8;
/** A comment this close to a node is taken to be about it. */
const NEAR_PX = 32;

/** A note, with what it is to be laid out with, by key. */
export interface NoteBox extends Pick<NoteFace, 'id' | 'kind' | 'size'> {
  readonly near?: string;
  readonly around?: readonly string[];
}

/** Things that are laid out as one, each from the corner of the whole. */
interface Block extends Required<Box> {
  readonly parts: ReadonlyMap<string, Rect>;
}

/** As the file says. A frame that has a place is drawn around nothing. */
export function writtenBox({ id, kind, size }: NoteFace, note: Note, nodes: object): NoteBox {
  if (!isFrame(note)) return { id, kind, size, near: note.near };
  const keyOf = (each: string): string => (Object.hasOwn(nodes, each) ? each : noteKey(each));
  return { id, kind, size, around: note.at ? undefined : note.around?.map(keyOf) };
}

/** As the canvas shows: each thing with the smallest frame that it lies in, and each comment with the node beside it. */
export function shownBoxes({ nodes, notes }: Pick<Scene, 'nodes' | 'notes'>): NoteBox[] {
  const frames = notes.filter(({ kind }) => kind === 'frame').sort((a, b) => areaOf(a.rect) - areaOf(b.rect));
  const frameOf = (rect: Rect): string | undefined => frames.find((frame) => liesIn(frame.rect, rect))?.id;
  const things = [
    ...nodes.map((node) => ({ key: node.id, frame: frameOf(nodeRect(node)) })),
    ...notes.map(({ id, rect }) => ({ key: noteKey(id), frame: frameOf(rect) })),
  ];
  return notes.map(({ id, kind, rect }): NoteBox => {
    const size: Vec2 = [rect.width, rect.height];
    if (kind === 'frame')
      return { id, kind, size, around: things.filter(({ frame }) => frame === id).map(({ key }) => key) };
    const reach = rectAt(minus([rect.x, rect.y], [NEAR_PX, NEAR_PX]), plus(size, [2 * NEAR_PX, 2 * NEAR_PX]));
    const [nearest] = nodes
      .map((node) => ({ node, closeness: overlapArea(reach, nodeRect(node)) }))
      .filter(({ node, closeness }) => closeness > 0 && frameOf(nodeRect(node)) === frameOf(rect))
      .sort((a, b) => b.closeness - a.closeness);
    return { id, kind, size, near: nearest?.node.id };
  });
}

/**
 * As `placeNodes`, with notes under their `noteKey`. What a frame is around stays together, clear of all else, and a
 * comment stands above its node.
 */
export function placeWithNotes(
  nodes: readonly Box[],
  notes: readonly NoteBox[],
  wires: readonly SceneWire[],
  placed: Positions,
): ReadonlyMap<string, Rect> {
  const sizes = new Map<string, Vec2>([
    // Notes go first, in the file's order, so that an introduction is where the graph opens.
    ...notes.map(({ id, size }): [string, Vec2] => [noteKey(id), size]),
    ...nodes.map(({ id, height }): [string, Vec2] => [id, [NODE_WIDTH_PX, height]]),
  ]);
  const sizeOf = (key: string): Vec2 => sizes.get(key) ?? [0, 0];
  const rects = new Map(
    [...placed].filter(([key]) => sizes.has(key)).map(([key, at]) => [key, rectAt(at, sizeOf(key))]),
  );
  if (rects.size === sizes.size) return rects;

  const ownerOf = owners(notes, sizes);
  const ownedBy = groupedBy([...sizes.keys()], (key) => ownerOf.get(key));
  const keysOf = (wanted: NoteBox['kind']): Set<string> =>
    new Set(notes.filter(({ kind }) => kind === wanted).map(({ id }) => noteKey(id)));
  const [frameKeys, commentKeys] = [keysOf('frame'), keysOf('comment')];
  const isLoose = (key: string): boolean =>
    !placed.has(key) && (ownedBy.get(key) ?? []).every((each) => !frameKeys.has(key) || isLoose(each));

  function blockOf(key: string): Block {
    const owned = (ownedBy.get(key) ?? []).filter(isLoose);
    if (frameKeys.has(key)) {
      const parts = arrange(owned.map(blockOf), wires, new Map());
      return toBlock(key, parts.set(key, frameAround([...parts.values()]) ?? rectAt([0, 0], sizeOf(key))));
    }
    if (commentKeys.has(key)) {
      // Room enough that it is not taken to be about its neighbour.
      const [width, height] = plus(sizeOf(key), [0, NEAR_PX]);
      return { id: key, width, height, parts: new Map([[key, rectAt([0, NEAR_PX / 2], sizeOf(key))]]) };
    }
    let y = 0;
    const stacked = [...owned, key].map((each): [string, Rect] => {
      const rect = rectAt([0, y], sizeOf(each));
      y += rect.height + COMMENT_GAP_PX;
      return [each, rect];
    });
    return toBlock(key, new Map(stacked));
  }

  // Comments on nodes that have their places go first, so that the rest are laid out clear of them.
  for (const [key, owner] of ownerOf) {
    const node = frameKeys.has(owner) || rects.has(key) ? undefined : rects.get(owner);
    if (!node) continue;
    const [width, height] = sizeOf(key);
    const above: Vec2 = [node.x + width / 2, node.y - 1.5 * COMMENT_GAP_PX - height / 2];
    const taken = [...rects].filter(([each]) => !frameKeys.has(each)).map(([, rect]) => rect);
    rects.set(key, rectAt(rounded(freeSpot(above, [width, height], taken)), [width, height]));
  }
  function isTop(key: string): boolean {
    const owner = ownerOf.get(key);
    return owner === undefined || !isLoose(owner);
  }
  const tops = [...sizes.keys()].filter((key) => !rects.has(key) && isLoose(key) && isTop(key));
  for (const [key, rect] of arrange(tops.map(blockOf), wires, rects)) rects.set(key, rect);

  // What is left are frames around things that had their places.
  const withOwned = (key: string): Rect[] => [rectOf(key), ...(ownedBy.get(key) ?? []).flatMap(withOwned)];
  const rectOf = (key: string): Rect => {
    const rect =
      rects.get(key) ??
      frameAround((ownedBy.get(key) ?? []).flatMap(withOwned)) ??
      rectAt([0, 0], sizeOf(key));
    rects.set(key, rect);
    return rect;
  };
  frameKeys.forEach(rectOf);
  return rects;
}

/** The node that each comment is near, or else the first frame that is around a thing without being in it. */
function owners(notes: readonly NoteBox[], known: ReadonlyMap<string, unknown>): Map<string, string> {
  const ownerOf = new Map<string, string>();
  const isWithin = (key: string | undefined, outer: string): boolean =>
    key !== undefined && (key === outer || isWithin(ownerOf.get(key), outer));
  const claim = (key: string, owner: string): void => {
    if (known.has(key) && known.has(owner) && !ownerOf.has(key) && !isWithin(owner, key))
      ownerOf.set(key, owner);
  };
  for (const { id, near } of notes) if (near !== undefined) claim(noteKey(id), near);
  for (const { id, around = [] } of notes) for (const key of around) claim(key, noteKey(id));
  return ownerOf;
}

function toBlock(id: string, parts: ReadonlyMap<string, Rect>): Block {
  const { x = 0, y = 0, width = 0, height = 0 } = boundsOf([...parts.values()]) ?? {};
  return {
    id,
    width,
    height,
    parts: new Map([...parts].map(([key, rect]) => [key, { ...rect, x: rect.x - x, y: rect.y - y }])),
  };
}

/** Lays blocks out along the wires between them, below all that is `fixed`, and gives the places of their parts. */
function arrange(
  blocks: readonly Block[],
  wires: readonly SceneWire[],
  fixed: ReadonlyMap<string, Rect>,
): Map<string, Rect> {
  const blockIds = new Map(blocks.flatMap(({ id, parts }) => [...parts.keys()].map((key) => [key, id])));
  const between = wires.flatMap((wire): SceneWire[] => {
    const [from, to] = [blockIds.get(wire.from.node), blockIds.get(wire.to.node)];
    if (from === undefined || to === undefined) return [];
    return [{ ...wire, from: { ...wire.from, node: from }, to: { ...wire.to, node: to } }];
  });
  const positions = placeNodes(
    [...[...fixed].map(([id, { width, height }]) => ({ id, width, height })), ...blocks],
    between,
    new Map([...fixed].map(([id, { x, y }]) => [id, [x, y]])),
  );
  return new Map(
    blocks.flatMap(({ id, parts }) =>
      [...parts].map(([key, { x, y, width, height }]) => [
        key,
        rectAt(plus([x, y], positions.get(id) ?? [0, 0]), [width, height]),
      ]),
    ),
  );
}
