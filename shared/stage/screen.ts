import { clamp } from '../clamp';
import type { Vec2 } from '../document/values';
import type { RenderTarget, View } from '../engine/backend';

/** The canvas as the page lays it out. */
export interface Screen {
  readonly sizeCssPx: Vec2;
  readonly pixelRatio: number;
}

/** The view that a world is drawn for, around (0, 0). */
const WORLD_VIEW_PX: Vec2 = [1280, 720];

const MOST_BUFFER_PIXELS = 2_200_000;
/** Any WebGPU or WebGL2 of today can make a texture this wide. */
const MOST_SIDE_PX = 8192;
const LEAST_COUNT_SHARE = 0.35;
/** A tall screen crops a world's sides rather than shrink it to a strip, but shows at least this much of them. */
const LEAST_SHOWN_SHARE = 0.8;

/** The drawing buffer: as sharp as the display, up to 2.2 megapixels, and then times the governor's `resolution`. */
export function bufferSizePx({ sizeCssPx: [width, height], pixelRatio }: Screen, resolution = 1): Vec2 {
  const mostRatio = Math.min(
    Math.sqrt(MOST_BUFFER_PIXELS / (width * height)),
    MOST_SIDE_PX / Math.max(width, height),
  );
  const ratio = Math.min(pixelRatio, mostRatio) * resolution;
  // The allowance keeps a side that is whole in exact arithmetic.
  const side = (cssPx: number): number => Math.max(Math.floor(cssPx * ratio + 1e-6), 1);
  return [side(width), side(height)];
}

/** The share of a world's particles that a screen gets: all of them from the world's own area up. */
export function countShareOf({ sizeCssPx: [width, height] }: Screen): number {
  const share = clamp((width * height) / (WORLD_VIEW_PX[0] * WORLD_VIEW_PX[1]), LEAST_COUNT_SHARE, 1);
  // In hundredths, so that a size which is off by a fraction of a pixel has the same particles.
  return Math.round(share * 100) / 100;
}

/** Pixels of a picture of this size to a pixel of the world. */
function worldScaleOf([width, height]: Vec2): number {
  const scales = [width / WORLD_VIEW_PX[0], height / WORLD_VIEW_PX[1]];
  return Math.min(Math.max(...scales), Math.min(...scales) / LEAST_SHOWN_SHARE);
}

/** How the stage shows a world on a picture of this size. */
export const viewOf = ({ width, height }: Pick<RenderTarget, 'width' | 'height'>, center: Vec2): View => ({
  center,
  scale: worldScaleOf([width, height]),
  background: [0, 0, 0, 1],
});

/** From a place measured from the canvas's top left corner, to one measured from the middle of the view. */
export function toWorldPx({ sizeCssPx }: Screen, [x, y]: Vec2): Vec2 {
  const scale = worldScaleOf(sizeCssPx);
  return [(x - sizeCssPx[0] / 2) / scale, (y - sizeCssPx[1] / 2) / scale];
}
