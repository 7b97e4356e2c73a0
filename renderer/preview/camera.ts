import { clamp } from '#shared/clamp';
import type { Vec2 } from '#shared/document/values';
import type { Box } from './inspect/readings';

/** Screen positions here are CSS pixels from the middle of the preview. */
export interface Camera {
  readonly centerWorldPx: Vec2;
  /** Screen pixels to a pixel of the effect. */
  readonly zoom: number;
}

export interface Surface {
  readonly sizeDevicePx: Vec2;
  readonly pixelRatio: number;
}

const MIN_ZOOM = 1 / 20;
const MAX_ZOOM = 32;
/** One small dot need not fill the preview. */
const MAX_FITTED_ZOOM = 4;
/** Particles move on, so a fitted picture leaves them some room. */
const FITTED_SHARE = 0.85;

export const homeCamera = (centerWorldPx: Vec2 = [0, 0]): Camera => ({ centerWorldPx, zoom: 1 });

export function toScreen({ centerWorldPx: [x, y], zoom }: Camera, worldPx: Vec2): Vec2 {
  return [(worldPx[0] - x) * zoom, (worldPx[1] - y) * zoom];
}

/** A point of the effect after it has been dragged across the screen. */
export function dragged({ zoom }: Camera, [x, y]: Vec2, byScreenPx: Vec2): Vec2 {
  return [x + byScreenPx[0] / zoom, y + byScreenPx[1] / zoom];
}

export function panned(camera: Camera, [x, y]: Vec2): Camera {
  return { ...camera, centerWorldPx: dragged(camera, camera.centerWorldPx, [-x, -y]) };
}

/** Zooms so that what lies at `aboutScreenPx` stays there. */
export function zoomed(camera: Camera, factor: number, aboutScreenPx: Vec2 = [0, 0]): Camera {
  const fixedWorldPx = dragged(camera, camera.centerWorldPx, aboutScreenPx);
  const zoom = clamp(camera.zoom * factor, MIN_ZOOM, MAX_ZOOM);
  return panned({ centerWorldPx: fixedWorldPx, zoom }, aboutScreenPx);
}

/** One pixel of the effect to one of the display, with their edges in line. */
export function atActualSize({ centerWorldPx }: Camera, { sizeDevicePx, pixelRatio }: Surface): Camera {
  const along = (axis: 0 | 1): number =>
    Math.round(centerWorldPx[axis] - sizeDevicePx[axis] / 2) + sizeDevicePx[axis] / 2;
  return { centerWorldPx: [along(0), along(1)], zoom: 1 / pixelRatio };
}

/** Shows all of a part of the world, in the middle. */
export function fitted({ left, top, right, bottom }: Box, { sizeDevicePx, pixelRatio }: Surface): Camera {
  const fillingZoom =
    Math.min(sizeDevicePx[0] / (right - left), sizeDevicePx[1] / (bottom - top)) / pixelRatio;
  return {
    centerWorldPx: [(left + right) / 2, (top + bottom) / 2],
    zoom: clamp(fillingZoom * FITTED_SHARE, MIN_ZOOM, MAX_FITTED_ZOOM),
  };
}

/** The part of the world that a preview of this size shows. */
export function viewBox({ centerWorldPx: [x, y], zoom }: Camera, [width, height]: Vec2): Box {
  const [reachX, reachY] = [width / zoom / 2, height / zoom / 2];
  return { left: x - reachX, top: y - reachY, right: x + reachX, bottom: y + reachY };
}
