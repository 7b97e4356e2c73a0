import { clamp } from '#shared/clamp';
import type { Vec2 } from '#shared/document/values';
import type { Rect, Viewport } from './geometry';

const LARGEST_PX = { width: 168, height: 112 };
const SMALLEST_PX = 32;
const LARGEST_SHARE = 0.3;
const PADDING_PX = 5;

/** From the graph to the map, and the map's size. */
export interface Minimap extends Viewport {
  readonly size: Pick<Rect, 'width' | 'height'>;
}

/** A map of all that lies in `bounds`, for a corner of a canvas of this size. */
export function minimapOf(bounds: Rect | undefined, [roomX, roomY]: Vec2): Minimap {
  const { x = 0, y = 0, width = 1, height = 1 } = bounds ?? {};
  const scale = Math.min(
    clamp(roomX * LARGEST_SHARE, SMALLEST_PX, LARGEST_PX.width) / width,
    clamp(roomY * LARGEST_SHARE, SMALLEST_PX, LARGEST_PX.height) / height,
  );
  const side = (length: number): number => Math.round(Math.max(SMALLEST_PX, length * scale)) + 2 * PADDING_PX;
  const size = { width: side(width), height: side(height) };
  const offset: Vec2 = [(size.width / scale - width) / 2 - x, (size.height / scale - height) / 2 - y];
  return { offset, scale, size };
}
