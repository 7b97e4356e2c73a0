import type { Vec2 } from '../document/values';

export const plus = (a: Vec2, b: Vec2): Vec2 => [a[0] + b[0], a[1] + b[1]];
export const minus = (a: Vec2, b: Vec2): Vec2 => [a[0] - b[0], a[1] - b[1]];
export const times = ([x, y]: Vec2, factor: number): Vec2 => [x * factor, y * factor];
export const polar = (angleRad: number, radius: number): Vec2 => [
  Math.cos(angleRad) * radius,
  Math.sin(angleRad) * radius,
];
export const angleOf = ([x, y]: Vec2): number => Math.atan2(y, x);
export const lengthOf = (vector: Vec2): number => Math.hypot(...vector);

export const distance = (a: Vec2, b: Vec2): number => Math.hypot(b[0] - a[0], b[1] - a[1]);

/** `t` may lie outside [0, 1]. */
export const between = (a: Vec2, b: Vec2, t: number): Vec2 => [
  a[0] + (b[0] - a[0]) * t,
  a[1] + (b[1] - a[1]) * t,
];

export function nearestOnSegment(point: Vec2, start: Vec2, end: Vec2): Vec2 {
  const along = (point[0] - start[0]) * (end[0] - start[0]) + (point[1] - start[1]) * (end[1] - start[1]);
  return between(start, end, Math.min(Math.max(along / distance(start, end) ** 2 || 0, 0), 1));
}
