import type { Rgba, Vec2 } from '../document/values';
import type { Placement, View } from './backend';
import { backdropOf } from './backdrop';

export const IN_PLACE: Placement = { matrix: [1, 0, 0, 1, 0, 0], tint: [1, 1, 1, 1] };

/** How much a matrix enlarges lengths, on average. */
export const scaleOf = ([a, b, c, d]: Placement['matrix']): number => Math.sqrt(Math.abs(a * d - b * c));

/** What the shaders need of a view and a placement, by the names that they use. */
export interface PlacedView {
  readonly center: Vec2;
  /** Target pixels to one of the layer's. It picks mipmaps and smooths a ribbon's edge. */
  readonly scale: number;
  /** The layer's x axis and y axis in the world. */
  readonly axes: readonly [number, number, number, number];
  /** Premultiplied, in the effect's light. */
  readonly layerTint: Rgba;
}

export function placedView(
  { center, scale, light }: View,
  { matrix, tint }: Placement = IN_PLACE,
): PlacedView {
  const [a, b, c, d, x, y] = matrix;
  return {
    center: [center[0] - x, center[1] - y],
    scale: scale * scaleOf(matrix),
    axes: [a, b, c, d],
    layerTint: backdropOf({ light, background: tint }),
  };
}
