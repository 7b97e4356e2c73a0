import type { Vec2 } from '#shared/document/values';
import { plus } from '#shared/geometry/vectors';
import { postorder } from '#shared/ir/traverse';
import { groupedBy } from '#shared/lookup';
import type { Box, Positions } from './auto-layout';
import { boundsOf, type Rect } from './geometry';
import { NODE_GAP_PX, NODE_PITCH_PX, NODE_WIDTH_PX, nodeRect, type SceneWire } from './scene';

export type Placed = Box & { readonly at: Vec2 };
export type Edge = 'left' | 'right' | 'top' | 'middle' | 'bottom';
export type Axis = 'horizontally' | 'vertically';

/** Moves down each node that a higher one covers, as after that one has grown. The others stay. */
export function separate(boxes: readonly Box[], positions: Positions): Positions {
  const nodes = boxes.map(({ id, height }) => ({
    id,
    ...nodeRect({ at: positions.get(id) ?? [0, 0], height }),
  }));
  const separated = new Map(positions);
  let settled: Rect[] = [];
  for (const node of nodes.sort((a, b) => a.y - b.y)) {
    settled = settled.filter(({ y, height }) => y + height > node.y);
    const inColumn = settled
      .filter(({ x }) => Math.abs(x - node.x) < NODE_WIDTH_PX)
      .sort((a, b) => a.y - b.y);
    let { y } = node;
    for (const other of inColumn) {
      if (other.y < y + node.height && y < other.y + other.height) y = other.y + other.height + NODE_GAP_PX;
    }
    if (y !== node.y) separated.set(node.id, [node.x, y]);
    settled.push({ ...node, y });
  }
  return separated;
}

export function align(nodes: readonly Placed[], edge: Edge): Positions {
  const all = boundsOf(nodes.map(nodeRect));
  if (!all) return new Map();
  const placeOf = ({ at: [x, y], height }: Placed): Record<Edge, Vec2> => ({
    left: [all.x, y],
    right: [all.x + all.width - NODE_WIDTH_PX, y],
    top: [x, all.y],
    middle: [x, all.y + (all.height - height) / 2],
    bottom: [x, all.y + all.height - height],
  });
  return new Map(nodes.map((node) => [node.id, placeOf(node)[edge]]));
}

/** Evens out the gaps between the first node and the last, and spreads further if they leave no room. */
export function distribute(nodes: readonly Placed[], axis: Axis): Positions {
  const isAcross = axis === 'horizontally';
  const startOf = ({ at }: Placed): number => at[isAcross ? 0 : 1];
  const sizeOf = ({ height }: Placed): number => (isAcross ? NODE_WIDTH_PX : height);
  let next = Math.min(...nodes.map(startOf));
  const span = Math.max(...nodes.map((node) => startOf(node) + sizeOf(node))) - next;
  const spare = nodes.reduce((left, node) => left - sizeOf(node), span);
  const gap = Math.max(NODE_GAP_PX, spare / Math.max(1, nodes.length - 1));
  const places = new Map<string, Vec2>();
  for (const node of nodes.toSorted((a, b) => startOf(a) - startOf(b))) {
    places.set(node.id, isAcross ? [next, node.at[1]] : [node.at[0], next]);
    next += sizeOf(node) + gap;
  }
  return places;
}

/** Where a node that is put into `wire` goes, and where all that the wire leads to goes to make room. */
export function makeRoom(
  { nodes, wires }: { nodes: readonly Placed[]; wires: readonly SceneWire[] },
  inserted: Placed,
  wire: SceneWire,
): Positions {
  const xOf = (id: string): number => nodes.find((node) => node.id === id)?.at[0] ?? 0;
  const x = Math.max(inserted.at[0], xOf(wire.from.node) + NODE_PITCH_PX);
  const shift: Vec2 = [Math.max(0, x + NODE_PITCH_PX - xOf(wire.to.node)), 0];
  const leaving = groupedBy(wires, ({ from }) => from.node);
  const downstream = new Set(
    postorder([wire.to.node], (id) => leaving.get(id)?.map(({ to }) => to.node) ?? []),
  );
  const moved = nodes
    .filter(({ id }) => downstream.has(id))
    .map(({ id, at }) => [id, plus(at, shift)] as const);
  return new Map([...moved, [inserted.id, [x, inserted.at[1]]]]);
}

/** The node that an arrow key leads to. One straight ahead beats a nearer one off to the side. */
export function neighbour<Node extends Placed>(
  nodes: readonly Node[],
  from: Placed,
  [dx, dy]: Vec2,
): Node | undefined {
  const costed = nodes.flatMap((node) => {
    const [x, y] = [node.at[0] - from.at[0], node.at[1] - from.at[1]];
    const [ahead, aside] = [x * dx + y * dy, Math.abs(x * dy - y * dx)];
    return ahead > 0 ? [{ node, cost: ahead + 3 * aside }] : [];
  });
  return costed.sort((a, b) => a.cost - b.cost)[0]?.node;
}
