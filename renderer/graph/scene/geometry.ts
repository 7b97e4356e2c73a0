import type { Vec2 } from '#shared/document/values';
import { minus } from '#shared/geometry/vectors';

export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Which part of a graph is on screen: `canvasPx = (graphPx + offset) * scale`. */
export interface Viewport {
  readonly offset: Vec2;
  readonly scale: number;
}

export const rounded = ([x, y]: Vec2): Vec2 => [Math.round(x), Math.round(y)];

export const rectAt = ([x, y]: Vec2, [width, height]: Vec2): Rect => ({ x, y, width, height });
export const shifted = (rect: Rect, [x, y]: Vec2): Rect => ({ ...rect, x: rect.x + x, y: rect.y + y });

export function contains(rect: Rect, [x, y]: Vec2): boolean {
  return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

export function overlapArea(a: Rect, b: Rect): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, width) * Math.max(0, height);
}

export function overlaps(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function rectBetween(a: Vec2, b: Vec2): Rect {
  const [width, height] = minus(a, b);
  return {
    x: Math.min(a[0], b[0]),
    y: Math.min(a[1], b[1]),
    width: Math.abs(width),
    height: Math.abs(height),
  };
}

export function boundsOf(rects: readonly Rect[]): Rect | undefined {
  if (rects.length === 0) return undefined;
  return rectBetween(
    [Math.min(...rects.map(({ x }) => x)), Math.min(...rects.map(({ y }) => y))],
    [
      Math.max(...rects.map(({ x, width }) => x + width)),
      Math.max(...rects.map(({ y, height }) => y + height)),
    ],
  );
}

export function rectOnCanvas(rect: Rect, { offset, scale }: Viewport): Rect {
  const { x, y, width, height } = shifted(rect, offset);
  return { x: x * scale, y: y * scale, width: width * scale, height: height * scale };
}

/** The viewport that centres `bounds` in `area`, a part of the canvas. It never magnifies. */
export function framing(bounds: Rect, area: Rect, minScale: number): Viewport {
  const scale = Math.max(minScale, Math.min(1, area.width / bounds.width, area.height / bounds.height));
  const offset = rounded([
    (area.x + area.width / 2) / scale - (bounds.x + bounds.width / 2),
    (area.y + area.height / 2) / scale - (bounds.y + bounds.height / 2),
  ]);
  return { offset, scale };
}

/** As `framing`, but along a side where `bounds` does not fit, it shows their start and not their middle. */
export function readableFraming(bounds: Rect, area: Rect, minScale: number): Viewport {
  const { offset, scale } = framing(bounds, area, minScale);
  const start = rounded([area.x / scale - bounds.x, area.y / scale - bounds.y]);
  return { offset: [Math.max(offset[0], start[0]), Math.max(offset[1], start[1])], scale };
}

/** The shortest move that brings `rect` inside `area`, or its top left corner if it is too big. */
export function moveInside(rect: Rect, area: Rect): Vec2 {
  const along = (start: number, size: number, areaStart: number, areaSize: number): number =>
    Math.max(areaStart - start, Math.min(0, areaStart + areaSize - start - size));
  return [along(rect.x, rect.width, area.x, area.width), along(rect.y, rect.height, area.y, area.height)];
}
