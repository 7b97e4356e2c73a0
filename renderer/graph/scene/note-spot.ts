import type { Vec2 } from '#shared/document/values';
import { moveInside, overlapArea, type Rect, shifted } from './geometry';

const GAP_PX = 6;

/** Where a note about `owner` goes: against the side where it stays in `area` and hides the least. */
export function noteSpot(owner: Rect, [width, height]: Vec2, others: readonly Rect[], area: Rect): Rect {
  const corners: Vec2[] = [
    [owner.x, owner.y + owner.height + GAP_PX],
    [owner.x, owner.y - height - GAP_PX],
    [owner.x + owner.width + GAP_PX, owner.y],
    [owner.x - width - GAP_PX, owner.y],
  ];
  // Hiding the node that has to be mended is far worse than hiding another.
  const cost = (spot: Rect): number =>
    others.reduce((sum, other) => sum + overlapArea(spot, other), 10 * overlapArea(spot, owner));
  return corners
    .map(([x, y]) => ({ x, y, width, height }))
    .map((spot) => shifted(spot, moveInside(spot, area)))
    .reduce((best, spot) => (cost(spot) < cost(best) ? spot : best));
}
