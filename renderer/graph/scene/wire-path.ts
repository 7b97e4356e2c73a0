import type { PortRef } from '#shared/document/address';
import type { Vec2 } from '#shared/document/values';
import { distance } from '#shared/geometry/vectors';
import { contains, overlaps, type Rect, rectBetween } from './geometry';
import { portPoint, type Scene, type SceneWire, type Side } from './scene';

const SAMPLE_PITCH_PX = 20;
const MOST_SAMPLES = 500;

export interface WirePath {
  readonly wire: SceneWire;
  readonly from: Vec2;
  readonly to: Vec2;
}

export function wirePaths({ nodes, wires }: Scene): WirePath[] {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  function pointOf(end: PortRef, side: Side): Vec2 | undefined {
    const node = byId.get(end.node);
    const port = node?.ports.find((each) => each.side === side && each.name === end.port);
    return node && port && portPoint(node, port);
  }
  return wires.flatMap((wire) => {
    const [from, to] = [pointOf(wire.from, 'output'), pointOf(wire.to, 'input')];
    return from && to ? [{ wire, from, to }] : [];
  });
}

/** Points of the curve that is drawn: it leaves and arrives level, with handles a quarter of its span long. */
function pointsAlong({ from, to }: WirePath): Vec2[] {
  const span = distance(from, to);
  const count = Math.min(MOST_SAMPLES, Math.ceil(span / SAMPLE_PITCH_PX) + 1);
  return Array.from({ length: count + 1 }, (_, index): Vec2 => {
    const t = index / count;
    const eased = t * t * (3 - 2 * t);
    const bulge = 0.75 * span * t * (1 - t) * (1 - 2 * t);
    return [from[0] + (to[0] - from[0]) * eased + bulge, from[1] + (to[1] - from[1]) * eased];
  });
}

/** The wires that pass under `rect`, those nearest to `point` first. */
export function pathsUnder(paths: readonly WirePath[], rect: Rect, point: Vec2): WirePath[] {
  return paths
    .filter(({ from, to }) => {
      const box = rectBetween(from, to);
      return overlaps(rect, {
        ...box,
        x: box.x - distance(from, to),
        width: box.width + 2 * distance(from, to),
      });
    })
    .flatMap((path) => {
      const covered = pointsAlong(path).filter((each) => contains(rect, each));
      return covered.length > 0
        ? [{ path, gap: Math.min(...covered.map((each) => distance(each, point))) }]
        : [];
    })
    .sort((a, b) => a.gap - b.gap)
    .map(({ path }) => path);
}
