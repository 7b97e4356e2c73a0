import type { Vec2 } from '#shared/document/values';
import { plus } from '#shared/geometry/vectors';
import { postorder } from '#shared/ir/traverse';
import { boundsOf, rounded } from './geometry';
import { NODE_GAP_PX, NODE_PITCH_PX, NODE_WIDTH_PX, type NodeFace, type SceneWire } from './scene';

const WIRE_GAP_PX = NODE_PITCH_PX - NODE_WIDTH_PX;
const COLUMN_GAP_PX = 40;
/** The graph panel is a wide strip under the preview. */
export const PANEL_ASPECT = 3.4;

/** A node or, with a `width`, a frame or a comment. */
export type Box = Pick<NodeFace, 'id' | 'height'> & { readonly width?: number };
export type Positions = ReadonlyMap<string, Vec2>;

/** Nodes that wires join, laid out from their own top left corner. */
interface Cluster {
  readonly positions: Positions;
  readonly width: number;
  readonly height: number;
}

interface Vertex extends Required<Box> {
  /** In the order of its ports. */
  readonly sources: Vertex[];
  readonly readers: Vertex[];
  /** Counted leftwards from the nodes that feed nothing. */
  column: number;
  /** The reader that it stands beside. */
  owner?: Vertex;
}

/** Gives every node a position. Those in `placed` keep theirs, and the rest go below them. */
export function placeNodes(boxes: readonly Box[], wires: readonly SceneWire[], placed: Positions): Positions {
  const loose = boxes.filter(({ id }) => !placed.has(id));
  if (loose.length === 0) return placed;

  const taken = boundsOf(
    boxes.flatMap(({ id, width = NODE_WIDTH_PX, height }) => {
      const at = placed.get(id);
      return at ? [{ x: at[0], y: at[1], width, height }] : [];
    }),
  );
  const origin: Vec2 = taken ? [taken.x, taken.y + taken.height + COLUMN_GAP_PX] : [0, 0];
  return new Map([...placed, ...layOut(loose, wires, origin)]);
}

/**
 * Lays nodes out from the corner `origin`, with wires running from left to right. A graph is all but a set of
 * trees that end in outputs, so it is laid out as trees, in a time that grows only as the graph does.
 */
export function layOut(boxes: readonly Box[], wires: readonly SceneWire[], origin: Vec2): Positions {
  const { positions } = pack(componentsOf(boxes, wires).map(layOutComponent));
  return new Map([...positions].map(([id, at]) => [id, rounded(plus(at, origin))]));
}

function componentsOf(boxes: readonly Box[], wires: readonly SceneWire[]): Vertex[][] {
  const vertices = new Map<string, Vertex>(
    boxes.map(({ id, width = NODE_WIDTH_PX, height }) => [
      id,
      { id, width, height, sources: [], readers: [], column: 0 },
    ]),
  );
  for (const { from, to } of wires) {
    const [source, reader] = [vertices.get(from.node), vertices.get(to.node)];
    if (!source || !reader || reader.sources.includes(source)) continue;
    reader.sources.push(source);
    source.readers.push(reader);
  }

  const componentOf = new Map<Vertex, Vertex[]>();
  for (const vertex of vertices.values()) {
    if (!componentOf.has(vertex)) {
      const component: Vertex[] = [];
      for (const member of postorder([vertex], ({ sources, readers }) => [...sources, ...readers]))
        componentOf.set(member, component);
    }
    componentOf.get(vertex)?.push(vertex);
  }
  return [...new Set(componentOf.values())];
}

/** Puts each node just left of its leftmost reader. The wire that closes a cycle is passed over. */
function chooseColumns(component: readonly Vertex[]): void {
  const done = new Set<Vertex>();
  for (const vertex of postorder(component, ({ readers }) => readers)) {
    for (const reader of vertex.readers) {
      if (done.has(reader) && reader.column >= vertex.column)
        Object.assign(vertex, { column: reader.column + 1, owner: reader });
    }
    done.add(vertex);
  }
}

/** A node, its first source, that one's first source and so on make one level row. The other sources go below. */
function layOutComponent(component: readonly Vertex[]): Cluster {
  chooseColumns(component);
  const lastColumn = Math.max(...component.map(({ column }) => column));
  const freeFrom = Array<number>(lastColumn + 1).fill(0);
  const widths = freeFrom.map(() => 0);
  for (const { column, width } of component) widths[column] = Math.max(widths[column] ?? 0, width);
  const rights = [...widths];
  for (let column = lastColumn - 1; column >= 0; column--)
    rights[column] = (rights[column + 1] ?? 0) + WIRE_GAP_PX + (widths[column] ?? 0);
  const positions = new Map<string, Vec2>();
  const pending = component.filter(({ owner }) => !owner).reverse();

  for (let head = pending.pop(); head; head = pending.pop()) {
    const row = [head];
    for (const vertex of row) {
      const [first, ...others] = vertex.sources.filter(({ owner }) => owner === vertex);
      if (first) row.push(first);
      pending.push(...others.reverse());
    }
    const y = Math.max(...row.map(({ column }) => freeFrom[column] ?? 0));
    for (const { id, column, width, height } of row) {
      positions.set(id, [(rights[column] ?? 0) - (column > 0 ? width : (widths[0] ?? 0)), y]);
      freeFrom[column] = y + height + NODE_GAP_PX;
    }
  }
  return { positions, width: rights[0] ?? 0, height: Math.max(...freeFrom) - NODE_GAP_PX };
}

/** An effect is many short chains. In one column they fit the panel only when tiny. */
function pack(clusters: readonly Cluster[]): Cluster {
  const totalHeight = clusters.reduce((sum, { height }) => sum + height + NODE_GAP_PX, 0);
  const sizeOnPanel = ({ width, height }: Cluster): number => Math.max(width, height * PANEL_ASPECT);
  let best = inColumns(clusters, totalHeight);
  for (let maxHeight = totalHeight; maxHeight > NODE_WIDTH_PX; maxHeight *= 0.9) {
    const candidate = inColumns(clusters, maxHeight);
    if (sizeOnPanel(candidate) < sizeOnPanel(best)) best = candidate;
  }
  return best;
}

function inColumns(clusters: readonly Cluster[], maxHeight: number): Cluster {
  const positions = new Map<string, Vec2>();
  let [x, y, width, height] = [0, 0, 0, 0];
  for (const cluster of clusters) {
    if (y > 0 && y + cluster.height > maxHeight) [x, y] = [width + COLUMN_GAP_PX, 0];
    for (const [id, at] of cluster.positions) positions.set(id, plus(at, [x, y]));
    width = Math.max(width, x + cluster.width);
    height = Math.max(height, y + cluster.height);
    y += cluster.height + NODE_GAP_PX;
  }
  return { positions, width, height };
}
