import type { Instant, Reading } from '#shared/compiler/probe';
import type { Vec2 } from '#shared/document/values';
import { lengthOf } from '#shared/geometry/vectors';
import { pairOf } from '../gizmos/frame';
import type { Box } from '../inspect/readings';
import { multiplesWithin } from './grid';

const LEAST_GAP_SCREEN_PX = 32;
const MOST_ARROWS = 600;

export interface ForceField {
  /** In the world's pixels, and in px/s². */
  readonly arrows: readonly { readonly at: Vec2; readonly acceleration: Vec2 }[];
  readonly gapPx: number;
  readonly strongest: number;
}

/** On a lattice that is fixed in the world, so that the arrows stay put under a pan. */
export function sampleField(acceleration: Reading, instant: Instant, view: Box, zoom: number): ForceField {
  const areaPx = (view.right - view.left) * (view.bottom - view.top);
  const leastGapPx = Math.max(LEAST_GAP_SCREEN_PX / zoom, Math.sqrt(areaPx / MOST_ARROWS));
  const gapPx = 2 ** (Math.ceil(2 * Math.log2(leastGapPx)) / 2);
  const xs = multiplesWithin(view.left, view.right, gapPx);
  const arrows = multiplesWithin(view.top, view.bottom, gapPx)
    .flatMap((y) => xs.map((x): Vec2 => [x, y]))
    .map((at) => ({ at, acceleration: pairOf(acceleration(instant, at)) }))
    .filter((arrow) => arrow.acceleration.every(Number.isFinite));
  return { arrows, gapPx, strongest: Math.max(0, ...arrows.map((arrow) => lengthOf(arrow.acceleration))) };
}
