import { feedersOf } from '#shared/compiler/node-order';
import type { Graph, GraphNode } from '#shared/document/schema';
import type { Vec2 } from '#shared/document/values';
import { definitionOf } from '#shared/nodes/catalog';
import { freeSpot } from '../graph/scene/free-spot';
import type { Rect } from '../graph/scene/geometry';
import { nodeFace } from '../graph/scene/node-face';
import { NODE_WIDTH_PX } from '../graph/scene/scene';

const WIRE_PX = 60;
const ROW_GAP_PX = 20;

/**
 * Where each added node goes: left of the node that it feeds, which must come before it in `added`.
 * One that feeds nothing goes under the rightmost column, where the outputs are.
 */
export function spotsBeside(
  graph: Graph,
  added: readonly [id: string, node: GraphNode][],
  taken: ReadonlyMap<string, Rect>,
): Record<string, Vec2> {
  const rects = new Map(taken);
  const spots = added.map(([id, node]): [string, Vec2] => {
    const [width, height] = [NODE_WIDTH_PX, nodeFace(id, node, definitionOf(node)).height];
    const all = [...rects.values()];
    const fed = [...rects].find(([other]) => feedersOf(graph.nodes[other], graph).includes(id))?.[1];
    const [left, top] = fed ? [fed.x - WIRE_PX - width, fed.y] : underLastColumn(all);
    const [x, y] = freeSpot([left + width / 2, top + height / 2], [width, height], all);
    rects.set(id, { x, y, width, height });
    return [id, [x, y]];
  });
  return Object.fromEntries(spots);
}

function underLastColumn(rects: readonly Rect[]): Vec2 {
  if (rects.length === 0) return [0, 0];
  const left = Math.max(...rects.map(({ x }) => x));
  const column = rects.filter(({ x, width }) => x + width > left);
  return [left, Math.max(...column.map(({ y, height }) => y + height)) + ROW_GAP_PX];
}
