import type { Vec2 } from '#shared/document/values';
import { distance, overlaps, type Rect, shifted } from './geometry';

const GAP_PX = 20;

/** Where to put the corner of a box so that it is as near `center` as it can be, and clear of all that is taken. */
export function freeSpot(center: Vec2, [width, height]: Vec2, taken: readonly Rect[]): Vec2 {
  const besideOthers = taken.flatMap((other): Vec2[] => [
    [other.x + other.width + GAP_PX, other.y],
    [other.x - width - GAP_PX, other.y],
    [other.x, other.y + other.height + GAP_PX],
    [other.x, other.y - height - GAP_PX],
  ]);
  const room = { x: -GAP_PX / 2, y: -GAP_PX / 2, width: width + GAP_PX, height: height + GAP_PX };
  const corner: Vec2 = [center[0] - width / 2, center[1] - height / 2];
  return (
    [corner, ...besideOthers]
      .sort((a, b) => distance(a, corner) - distance(b, corner))
      .find((spot) => !taken.some((other) => overlaps(shifted(room, spot), other))) ?? corner
  );
}
