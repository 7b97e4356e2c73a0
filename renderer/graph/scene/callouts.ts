import type { Diagnostic } from '#shared/compiler/diagnostic';
import type { Vec2 } from '#shared/document/values';
import {
  moveInside,
  overlapArea,
  overlaps,
  type Rect,
  rectAt,
  rectOnCanvas,
  shifted,
  type Viewport,
} from './geometry';
import { nodeRect, type SceneNode } from './scene';

const GAP_PX = 6;
const WIDTH_PX = 250;
const MARGIN_PX = 6;
/** More would bury the graph. The rest keep their coloured outline, and show their callout when selected. */
const MOST_CALLOUTS = 4;

/** A node's problems, in a box beside it on the canvas. */
export interface Callout {
  readonly node: string;
  readonly problems: readonly Diagnostic[];
  /** Its height is a guess, so the edge that faces the node is the one to hold to. */
  readonly rect: Rect;
  readonly isAbove: boolean;
  readonly coversHovered: boolean;
}

export function calloutsOf(
  nodes: readonly SceneNode[],
  viewport: Viewport,
  [width, height]: Vec2,
  hoveredNode: string | undefined,
): Callout[] {
  const area = rectAt([MARGIN_PX, MARGIN_PX], [width - 2 * MARGIN_PX, height - 2 * MARGIN_PX]);
  const inView = nodes
    .map((node) => ({ node, rect: rectOnCanvas(nodeRect(node), viewport) }))
    .filter(({ rect }) => overlaps(rect, area));
  const hovered = inView.find(({ node }) => node.id === hoveredNode);
  const taken = inView.map(({ rect }) => rect);

  return inView
    .filter(({ node }) => node.problems.length > 0)
    .sort((a, b) => Number(a.node.selected) - Number(b.node.selected))
    .slice(-MOST_CALLOUTS)
    .map(({ node: { id, problems }, rect: owner }) => {
      const rect = calloutSpot(owner, [WIDTH_PX, guessHeightPx(problems)], taken, area);
      taken.push(rect);
      const coversHovered = hovered !== undefined && hovered.node.id !== id && overlaps(rect, hovered.rect);
      return { node: id, problems, rect, isAbove: rect.y < owner.y, coversHovered };
    });
}

/** Close enough to choose a side by, without waiting for the page's layout. */
function guessHeightPx(problems: readonly Diagnostic[]): number {
  return problems.reduce(
    (sum, { message }) => sum + 12 + 15.4 * Math.min(8, Math.ceil(message.length / 38)),
    0,
  );
}

/** Where a callout about `owner` goes: against the side where it stays in `area` and hides the least. */
export function calloutSpot(owner: Rect, [width, height]: Vec2, others: readonly Rect[], area: Rect): Rect {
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
