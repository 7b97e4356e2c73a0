import type { Vec2 } from '#shared/document/values';
import { between } from '#shared/geometry/vectors';

/** In the world's pixels, and pixels a second. */
export interface PointerMotion {
  readonly position: Vec2;
  readonly velocity: Vec2;
  readonly atMs: number;
}

/** A mouse reports in bursts, so its speed is smoothed over about this long. */
const SMOOTHING_MS = 40;
/** After a longer gap it may have left the preview and come back elsewhere, which is no move. */
const LONGEST_MOVE_MS = 250;

export function movedTo(last: PointerMotion | undefined, position: Vec2, atMs: number): PointerMotion {
  if (!last || atMs - last.atMs > LONGEST_MOVE_MS) return { position, velocity: [0, 0], atMs };
  const elapsedMs = atMs - last.atMs;
  if (elapsedMs <= 0) return last;
  const perSec = (axis: 0 | 1): number => ((position[axis] - last.position[axis]) * 1000) / elapsedMs;
  const velocity = between(last.velocity, [perSec(0), perSec(1)], 1 - Math.exp(-elapsedMs / SMOOTHING_MS));
  return { position, velocity, atMs };
}
