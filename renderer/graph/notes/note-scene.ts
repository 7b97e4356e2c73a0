import type { Chosen } from '#shared/document/edits/group';
import { isFrame, type Note, type NoteColor } from '#shared/document/graph-schema';
import { LIMITS } from '#shared/document/limits';
import type { Vec2 } from '#shared/document/values';
import { boundsOf, contains, overlaps, type Rect } from '../scene/geometry';
import { NODE_WIDTH_PX, nodeRect, type Scene } from '../scene/scene';
import { type Measure, wrapText } from './wrap-text';

export const COMMENT_PADDING_PX = 8;
export const COMMENT_LINE_PX = 16;
export const FRAME_HEADER_PX = 28;
const FRAME_PADDING_PX = 16;
const LEAST_SIZE_PX = { comment: [64, 32], frame: [96, 64] } as const;

const COMMENT_WIDTH_PX = 240;
/** Any longer, and a comment as narrow as its node would be a tower. */
const SHORT_COMMENT = 90;
const EMPTY_FRAME_PX: Vec2 = [280, 180];
const EDGE_REACH_PX = 5;

/** How a note looks, before it is placed. */
export interface NoteFace {
  readonly id: string;
  readonly kind: 'comment' | 'frame';
  readonly text: string;
  /** A comment's text, wrapped. */
  readonly lines: readonly string[];
  readonly color: NoteColor;
  readonly size: Vec2;
}

export interface SceneNote extends Omit<NoteFace, 'size'> {
  readonly rect: Rect;
  readonly selected: boolean;
}

export interface NoteHit {
  readonly note: SceneNote;
  /** On each axis -1, 0 or 1: the side that a drag would move. Undefined where it would move the whole. */
  readonly edge?: Vec2;
}

/** Notes share maps of positions with nodes, and may have the same ids. */
export const noteKey = (id: string): string => `\0${id}`;

export function noteFace(id: string, note: Note, measure: Measure): NoteFace {
  const { color = 'grey', size } = note;
  const kind = isFrame(note) ? 'frame' : 'comment';
  const [leastWidth, leastHeight] = LEAST_SIZE_PX[kind];
  if (isFrame(note)) {
    const [width, height] = size ?? EMPTY_FRAME_PX;
    return {
      id,
      kind,
      text: note.frame,
      lines: [],
      color,
      size: [Math.max(leastWidth, width), Math.max(leastHeight, height)],
    };
  }
  const { text, near } = note;
  const usualWidth = near !== undefined && text.length <= SHORT_COMMENT ? NODE_WIDTH_PX : COMMENT_WIDTH_PX;
  const width = Math.max(leastWidth, size?.[0] ?? usualWidth);
  const shown = text.length > LIMITS.noteCharacters ? `${text.slice(0, LIMITS.noteCharacters)}…` : text;
  const lines = wrapText(shown, width - 2 * COMMENT_PADDING_PX, measure);
  const height = Math.max(size?.[1] ?? 0, lines.length * COMMENT_LINE_PX + 2 * COMMENT_PADDING_PX);
  return { id, kind, text, lines, color, size: [width, height] };
}

export function frameAround(rects: readonly Rect[]): Rect | undefined {
  const bounds = boundsOf(rects);
  const topPx = FRAME_HEADER_PX + FRAME_PADDING_PX / 2;
  return (
    bounds && {
      x: bounds.x - FRAME_PADDING_PX,
      y: bounds.y - topPx,
      width: bounds.width + 2 * FRAME_PADDING_PX,
      height: bounds.height + topPx + FRAME_PADDING_PX,
    }
  );
}

export const areaOf = ({ width, height }: Rect): number => width * height;

/** Frames from the largest down, so that a nested one shows, and then the comments. */
export function backToFront(notes: readonly SceneNote[]): SceneNote[] {
  const frames = notes.filter(({ kind }) => kind === 'frame').sort((a, b) => areaOf(b.rect) - areaOf(a.rect));
  return [...frames, ...notes.filter(({ kind }) => kind === 'comment')];
}

/** By its middle, since a node that has grown a row may stick out. */
export function liesIn(frame: Rect, rect: Rect): boolean {
  return areaOf(rect) < areaOf(frame) && contains(frame, [rect.x + rect.width / 2, rect.y + rect.height / 2]);
}

/** What is selected, and all that lies in a selected frame. */
export function heldIn({ nodes, notes }: Pick<Scene, 'nodes' | 'notes'>): Required<Chosen> {
  const frames = notes.filter(({ kind, selected }) => selected && kind === 'frame');
  const isFramed = (rect: Rect): boolean => frames.some((frame) => liesIn(frame.rect, rect));
  return {
    nodes: nodes.filter((node) => node.selected || isFramed(nodeRect(node))).map(({ id }) => id),
    notes: notes.filter(({ selected, rect }) => selected || isFramed(rect)).map(({ id }) => id),
  };
}

/** A box takes the comments that it touches, but only the frames that it encloses: it is often drawn inside one. */
export function isBoxed({ kind, rect }: SceneNote, box: Rect): boolean {
  if (kind === 'comment') return overlaps(box, rect);
  return contains(box, [rect.x, rect.y]) && contains(box, [rect.x + rect.width, rect.y + rect.height]);
}

/** The frontmost of `notes` at a point. Below its name, a frame is open canvas. */
export function hitNote(notes: readonly SceneNote[], point: Vec2, scale: number): NoteHit | undefined {
  const reach = EDGE_REACH_PX / scale;
  // Zoomed out, edges as wide on the inside would leave nothing to take hold of.
  const inward = Math.min(reach, EDGE_REACH_PX);
  const sideOf = (at: number, start: number, size: number): number =>
    at < start + inward ? -1 : at > start + size - inward ? 1 : 0;
  for (const note of notes.toReversed()) {
    const { x, y, width, height } = note.rect;
    if (
      !contains({ x: x - reach, y: y - reach, width: width + 2 * reach, height: height + 2 * reach }, point)
    )
      continue;
    const isOnGrip = Math.min(point[0] - x - width, point[1] - y - height) > -2.5 * inward;
    const edge: Vec2 = isOnGrip ? [1, 1] : [sideOf(point[0], x, width), sideOf(point[1], y, height)];
    if (edge.some((side) => side !== 0)) return { note, edge };
    if (note.kind === 'comment' || point[1] < y + FRAME_HEADER_PX) return { note };
  }
  return undefined;
}

/** The note's rectangle with the sides `edge` moved by `shift`, but no smaller than it can be. */
export function resized({ kind, rect }: SceneNote, edge: Vec2, shift: Vec2): Rect {
  const along = (start: number, size: number, axis: 0 | 1): Vec2 => {
    const next = Math.max(LEAST_SIZE_PX[kind][axis], size + edge[axis] * shift[axis]);
    return [edge[axis] < 0 ? start + size - next : start, next];
  };
  const [[x, width], [y, height]] = [along(rect.x, rect.width, 0), along(rect.y, rect.height, 1)];
  return { x, y, width, height };
}
