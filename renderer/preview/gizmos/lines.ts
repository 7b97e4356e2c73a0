import type { Vec2 } from '#shared/document/values';
import { closeLoop, segmentsOf } from '#shared/geometry/polyline';
import { angleOf, between, distance, minus, plus, polar } from '#shared/geometry/vectors';
import { TURN } from '#shared/nodes/shape-parts';
import type { Line } from './figure';

const CIRCLE_PIECES = 128;
export const HATCH = { lengthPx: 7, gapPx: 16, most: 96 };

export const outline = (points: readonly Vec2[]): Line => ({ points, look: 'outline' });
export const guide = (...points: Vec2[]): Line => ({ points, look: 'guide' });
export const arrow = (from: Vec2, to: Vec2): Line => ({ points: [from, to], look: 'arrow' });

export function arcOf(center: Vec2, radius: number, middleRad = 0, spreadRad = TURN): Vec2[] {
  const pieces = Math.max(Math.ceil(Math.min(Math.abs(spreadRad) / TURN, 1) * CIRCLE_PIECES), 1);
  return Array.from({ length: pieces + 1 }, (_, at) =>
    plus(center, polar(middleRad + (at / pieces - 0.5) * spreadRad, radius)),
  );
}

/** Clockwise, as `arcOf` is. */
export function boxOf(center: Vec2, [width, height]: Vec2): Vec2[] {
  const [x, y] = [Math.abs(width) / 2, Math.abs(height) / 2];
  const corners: Vec2[] = [
    [-x, -y],
    [x, -y],
    [x, y],
    [-x, y],
  ];
  return closeLoop(corners.map((corner) => plus(center, corner)));
}

/** Slanting strokes along a line, on its left or its right. The left of a clockwise loop is its outside. */
export function hatch(polyline: readonly Vec2[], side: 'left' | 'right'): Line[] {
  const segments = segmentsOf(polyline);
  const gapPx = Math.max(
    HATCH.gapPx,
    segments.reduce((sum, each) => sum + distance(...each), 0) / HATCH.most,
  );
  const strokes: Line[] = [];
  let nextPx = gapPx / 2;
  for (const [start, end] of segments) {
    const lengthPx = distance(start, end);
    const slant = polar(angleOf(minus(end, start)) + (side === 'left' ? -1 : 1) * (TURN / 8), HATCH.lengthPx);
    for (; nextPx < lengthPx; nextPx += gapPx) {
      const foot = between(start, end, nextPx / lengthPx);
      strokes.push(guide(foot, plus(foot, slant)));
    }
    nextPx -= lengthPx;
  }
  return strokes;
}
