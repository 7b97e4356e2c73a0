import type { Note, NoteColor } from '../../document/graph-schema';
import { LIMITS } from '../../document/limits';
import type { Graph, GraphNode } from '../../document/schema';
import { literalComponents, literalType, type Vec2 } from '../../document/values';
import { own } from '../../lookup';
import { counted } from '../../messages';
import { definitionOf } from '../../nodes/catalog';
import type { Say } from '../remarks';
import type { WrittenGraph } from './graph';
import type { Annotation, Project, SourceSystem } from './project';

/** No less than the studio draws a node. */
const NODE_PX = { width: 172, frame: 32, row: 22 };
/** The graph panel is a wide strip, in which anything taller for its width is too small to read. */
const TALLEST_ASPECT = 1.25;
const LEAST_NOTE_PX = 60;

/** Where each of our colours gives way to the next, in degrees of hue. */
// prettier-ignore
const HUES: readonly (readonly [number, NoteColor])[] = [
  [15, 'red'], [38, 'orange'], [70, 'yellow'], [165, 'green'], [195, 'teal'], [245, 'blue'], [320, 'purple'], [360, 'red'],
];
const GREYEST_CHROMA = 0.15;

type Box = Pick<Annotation, 'x' | 'y' | 'w' | 'h'>;

const holds = (outer: Box, { x, y, w, h }: Box): boolean =>
  x >= outer.x && y >= outer.y && x + w <= outer.x + outer.w && y + h <= outer.y + outer.h;
const cornerOf = (box: Pick<Box, 'x' | 'y'>): Box => ({ x: box.x, y: box.y, w: 0, h: 0 });
const overlap = (a: Box, b: Box): boolean =>
  a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
const atOf = ({ x, y }: Box): Vec2 => [Math.round(x), Math.round(y)];

function colorOf(hex = ''): { color?: NoteColor } {
  if (literalType(hex) !== 'color') return {};
  const [r = 0, g = 0, b = 0] = literalComponents(hex);
  if (Math.max(r, g, b) - Math.min(r, g, b) < GREYEST_CHROMA) return {};
  const hue = ((Math.atan2(Math.sqrt(3) * (g - b), 2 * r - g - b) * 180) / Math.PI + 360) % 360;
  return { color: HUES.find(([end]) => hue < end)?.[1] };
}

/** A row for each port and option, and one more for the numbers of a vector and for a curve. */
function heightOf(node: GraphNode): number {
  const { inputs = {}, outputs = {}, options = {} } = definitionOf(node) ?? {};
  const values = Object.entries(inputs).map(([port, spec]) => own(node.in, port) ?? spec.default);
  const vectorRows = values.reduce<number>(
    (rows, value) => rows + (Array.isArray(value) ? value.length / 2 : 0),
    0,
  );
  const rows =
    values.length + vectorRows + Object.keys({ ...outputs, ...options }).length + Number('curve' in options);
  return NODE_PX.frame + rows * NODE_PX.row;
}

/** Whether our nodes, where Pylinka had its own, keep clear of each other, stay in their frames and suit the panel. */
function isTidy(nodes: readonly Box[], frames: readonly Box[], comments: readonly Box[]): boolean {
  const span = (start: 'x' | 'y', size: 'w' | 'h'): number =>
    Math.max(...nodes.map((box) => box[start] + box[size])) - Math.min(...nodes.map((box) => box[start]));
  return (
    span('y', 'h') <= TALLEST_ASPECT * span('x', 'w') &&
    nodes.every(
      (box) =>
        [...nodes, ...comments].every((other) => other === box || !overlap(box, other)) &&
        frames.every((frame) => holds(frame, box) || !overlap(frame, box)),
    )
  );
}

function annotationsOf(
  all: readonly Annotation[] = [],
  system: SourceSystem,
  project: Project,
  say: Say,
): Annotation[] {
  // One that names no system of the file goes to the first, and so is not lost.
  const homeOf = ({ systemId }: Annotation): SourceSystem | undefined =>
    project.systems.find(({ id }) => id === systemId) ?? project.systems[0];
  const mine = all.filter((each) => homeOf(each) === system);
  if (mine.length > LIMITS.notes)
    say(`Notes or frames are left out: ${counted(mine.length - LIMITS.notes, 'item')} past the limit.`);
  return mine.slice(0, LIMITS.notes);
}

/**
 * Adds the frames and notes. All keep their places where that makes a tidy graph. Otherwise each frame lists what it
 * held, and the studio lays the graph out.
 */
export function arranged(
  { nodes, ids }: WrittenGraph,
  system: SourceSystem,
  project: Project,
  say: Say,
): Graph {
  const frames = annotationsOf(project.annotations?.frames, system, project, say);
  const comments = annotationsOf(project.annotations?.notes, system, project, say);
  const boxes = new Map(
    [...ids].flatMap(([sourceId, written]) => {
      const corner = own(project.editor?.nodePositions, sourceId);
      return written.flatMap((id): [string, Box][] => {
        const node = own(nodes, id);
        return corner && node ? [[id, { ...corner, w: NODE_PX.width, h: heightOf(node) }]] : [];
      });
    }),
  );
  const keepsPlaces =
    boxes.size === Object.keys(nodes).length && isTidy([...boxes.values()], frames, comments);
  const placeOf = (box: Box): Pick<Note, 'at' | 'size'> => ({
    at: atOf(box),
    ...(Math.min(box.w, box.h) >= LEAST_NOTE_PX && { size: [Math.round(box.w), Math.round(box.h)] }),
  });

  const commentsById = comments.map((box, index) => [`note${index + 1}`, box] as const);
  const framesById = frames.map((box, index) => [`group${index + 1}`, box] as const);
  const ownerOf = (box: Box): Box | undefined =>
    frames
      .filter(
        (frame) => frame !== box && holds(frame, frames.includes(box as Annotation) ? box : cornerOf(box)),
      )
      .sort((a, b) => a.w * a.h - b.w * b.h)[0];
  const owned = [...commentsById, ...framesById, ...boxes].map(([id, box]) => ({ id, owner: ownerOf(box) }));
  const around = (frame: Box): string[] => owned.filter(({ owner }) => owner === frame).map(({ id }) => id);

  const notes: [string, Note][] = [
    ...commentsById.map(([id, box]): [string, Note] => [
      id,
      { text: box.text ?? '', ...colorOf(box.color), ...(keepsPlaces && placeOf(box)) },
    ]),
    ...framesById.map(([id, box]): [string, Note] => [
      id,
      {
        frame: box.title ?? '',
        ...colorOf(box.color),
        ...(keepsPlaces ? placeOf(box) : { around: around(box) }),
      },
    ]),
  ];
  const placed = Object.entries(nodes).map(([id, node]): [string, GraphNode] => {
    const box = boxes.get(id);
    return [id, keepsPlaces && box ? { ...node, at: atOf(box) } : node];
  });
  return { ...(notes.length > 0 && { notes: Object.fromEntries(notes) }), nodes: Object.fromEntries(placed) };
}
