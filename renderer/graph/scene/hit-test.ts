import type { Vec2 } from '#shared/document/values';
import { distance, minus } from '#shared/geometry/vectors';
import { contains } from './geometry';
import { type Field, nodeRect, type Port, type SceneNode } from './scene';

/** Wider than the port as drawn, which is too small a target once zoomed out. */
const PORT_REACH_PX = 10;

export interface Hit {
  readonly node: SceneNode;
  /** The port whose socket is under the point. */
  readonly socket?: Port;
  readonly field?: Field;
  /** The port whose rows are under the point, or whose socket is. */
  readonly row?: Port;
}

/** The part of `node` at a point of the graph. */
export function hitNode(node: SceneNode, point: Vec2): Hit | undefined {
  const local = minus(point, node.at);
  const socket = node.ports.find(({ center }) => distance(center, local) <= PORT_REACH_PX);
  if (socket) return { node, socket, row: socket };
  if (!contains(nodeRect(node), point)) return undefined;
  return {
    node,
    field: node.fields.find(({ rect }) => contains(rect, local)),
    row: node.ports.find(({ band }) => contains(band, local)),
  };
}
