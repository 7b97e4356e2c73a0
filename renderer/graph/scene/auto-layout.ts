import { graphlib, layout } from '@dagrejs/dagre';
import type { Vec2 } from '#shared/document/values';
import { add, boundsOf, rounded } from './geometry';
import { NODE_WIDTH_PX, type NodeFace, nodeRect, type SceneWire } from './scene';

const WIRE_GAP_PX = 44;
const NODE_GAP_PX = 16;
const COLUMN_GAP_PX = 40;
/** The graph panel is a wide strip under the preview. */
const PANEL_ASPECT = 2.4;
/** dagre recurses along chains and slows sharply with long wires, so a huge graph is laid out in parts. */
const BATCH_NODES = 100;

type Box = Pick<NodeFace, 'id' | 'height'>;
export type Positions = ReadonlyMap<string, Vec2>;

/** Nodes that wires join, laid out from their own top left corner. */
interface Cluster {
  readonly positions: Positions;
  readonly width: number;
  readonly height: number;
}

/** Gives every node a position. Those in `placed` keep theirs, and the rest go below them. */
export function placeNodes(boxes: readonly Box[], wires: readonly SceneWire[], placed: Positions): Positions {
  const loose = boxes.filter(({ id }) => !placed.has(id));
  if (loose.length === 0) return placed;

  const taken = boundsOf(
    boxes.flatMap(({ id, height }) => {
      const at = placed.get(id);
      return at ? [nodeRect({ at, height })] : [];
    }),
  );
  const origin: Vec2 = taken ? [taken.x, taken.y + taken.height + COLUMN_GAP_PX] : [0, 0];
  const clusters: Cluster[] = [];
  for (let start = 0; start < loose.length; start += BATCH_NODES) {
    clusters.push(...clustersOf(loose.slice(start, start + BATCH_NODES), wires));
  }
  const { positions } = pack(clusters);
  return new Map([...placed, ...[...positions].map(([id, at]) => [id, rounded(add(at, origin))] as const)]);
}

function clustersOf(boxes: readonly Box[], wires: readonly SceneWire[]): Cluster[] {
  // graphlib keeps nodes in plain objects, where an id such as "constructor" is not safe.
  const keys = new Map(boxes.map(({ id }, index) => [id, String(index)]));
  const graph = new graphlib.Graph();
  boxes.forEach(({ height }, index) => graph.setNode(String(index), { width: NODE_WIDTH_PX, height }));
  for (const { from, to } of wires) {
    const [source, target] = [keys.get(from.node), keys.get(to.node)];
    if (source && target && source !== target) graph.setEdge(source, target, {});
  }

  return graphlib.alg.components(graph).map((component) => {
    const members = new Set(component);
    const part = graph.filterNodes((key) => members.has(key));
    part.setGraph({ rankdir: 'LR', ranksep: WIRE_GAP_PX, nodesep: NODE_GAP_PX, align: 'UL' });
    layout(part, { constraints: portOrder(component, graph.edges()) });
    const positions = new Map(
      boxes.flatMap(({ id, height }, index) => {
        if (!members.has(String(index))) return [];
        const center = part.node(String(index));
        return [[id, [center.x - NODE_WIDTH_PX / 2, center.y - height / 2]] as const];
      }),
    );
    const { width, height } = part.graph();
    return { positions, width, height };
  });
}

/** dagre knows no ports, so it is told to stack a node's sources in the order of their wires. */
function portOrder(
  nodes: readonly string[],
  wires: readonly { v: string; w: string }[],
): { left: string; right: string }[] {
  const above = new graphlib.Graph();
  for (const node of nodes) {
    const sources = wires.filter(({ w }) => w === node).map(({ v }) => v);
    sources.forEach((lower, index) => {
      const upper = sources[index - 1];
      if (upper === undefined) return;
      above.setEdge(upper, lower);
      // Two nodes may want opposite orders, and dagre loses the nodes that such a cycle holds.
      if (!graphlib.alg.isAcyclic(above)) above.removeEdge(upper, lower);
    });
  }
  return above.edges().map(({ v, w }) => ({ left: v, right: w }));
}

/** An effect is many short chains. In one column, as dagre leaves them, they fit the panel only when tiny. */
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
    for (const [id, at] of cluster.positions) positions.set(id, add(at, [x, y]));
    width = Math.max(width, x + cluster.width);
    height = Math.max(height, y + cluster.height);
    y += cluster.height + NODE_GAP_PX;
  }
  return { positions, width, height };
}
