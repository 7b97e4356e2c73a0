import type { Vec2 } from '#shared/document/values';
import { lengthOf, minus, plus, times } from '#shared/geometry/vectors';

/** Where a gizmo's own coordinates lie in the world. */
export interface Frame {
  readonly origin: Vec2;
  readonly xAxis: Vec2;
  readonly yAxis: Vec2;
}

/** A single number stands for both. */
export const pairOf = ([x = 0, y = x]: readonly number[]): Vec2 => [x, y];

export function frameAt(origin: Vec2, [scaleX, scaleY]: Vec2 = [1, 1]): Frame {
  return { origin, xAxis: [scaleX, 0], yAxis: [0, scaleY] };
}

export function toWorld({ origin, xAxis, yAxis }: Frame, [x, y]: Vec2): Vec2 {
  return plus(origin, plus(times(xAxis, x), times(yAxis, y)));
}

/** The area in the world of a unit square of the frame. At 0 the frame is flat, and nothing leads back into it. */
export const areaOf = ({ xAxis, yAxis }: Frame): number => xAxis[0] * yAxis[1] - xAxis[1] * yAxis[0];

export function toLocal(frame: Frame, worldPx: Vec2): Vec2 {
  const { origin, xAxis, yAxis } = frame;
  const [x, y] = minus(worldPx, origin);
  return times([x * yAxis[1] - y * yAxis[0], y * xAxis[0] - x * xAxis[1]], 1 / areaOf(frame));
}

/** A frame inside another, moved and scaled. */
export function within(frame: Frame, offset: Vec2, scale: number): Frame {
  return {
    origin: toWorld(frame, offset),
    xAxis: times(frame.xAxis, scale),
    yAxis: times(frame.yAxis, scale),
  };
}

const SPAN = 100;

/** The frame that does what `map` does. Undefined if that bends, as no frame can. */
export function frameOfMap(map: (local: Vec2) => Vec2): Frame | undefined {
  const origin = map([0, 0]);
  const axis = (end: Vec2): Vec2 => times(minus(map(end), origin), 1 / SPAN);
  const frame = { origin, xAxis: axis([SPAN, 0]), yAxis: axis([0, SPAN]) };
  const trial: Vec2 = [-0.3 * SPAN, 0.7 * SPAN];
  return lengthOf(minus(map(trial), toWorld(frame, trial))) < 0.1 ? frame : undefined;
}
