import type { Vec2 } from '#shared/document/values';
import { distance } from '#shared/geometry/vectors';
import { PANEL_ASPECT } from './auto-layout';
import { boundsOf, overlaps, type Rect, shifted } from './geometry';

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

/**
 * Where to put the corner of a box: under one of the corners in `columns`, or in a new column on the right,
 * whichever is nearest `center`. The panel is a wide strip, so a way up or down counts for more.
 */
export function spotInColumns(
  center: Vec2,
  size: Vec2,
  columns: readonly Vec2[],
  taken: readonly Rect[],
): Vec2 {
  const all = boundsOf(taken);
  if (!all) return freeSpot(center, size, taken);
  const fromTop = taken.toSorted((a, b) => a.y - b.y);
  const remoteness = ([x, y]: Vec2): number =>
    Math.hypot(x + size[0] / 2 - center[0], (y + size[1] / 2 - center[1]) * PANEL_ASPECT);
  return columns
    .map((corner) => firstGapBelow(corner, size, fromTop))
    .reduce(
      (best, spot) => (remoteness(spot) < remoteness(best) ? spot : best),
      [all.x + all.width + 2 * GAP_PX, all.y],
    );
}

function firstGapBelow([x, y]: Vec2, [width, height]: Vec2, fromTop: readonly Rect[]): Vec2 {
  let top = y;
  for (const other of fromTop) {
    if (overlaps({ x, y: top, width, height: height + GAP_PX / 2 }, other))
      top = other.y + other.height + GAP_PX;
  }
  return [x, top];
}
