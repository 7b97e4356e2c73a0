import type { Vec2 } from '#shared/document/values';

const ARROWS: Readonly<Record<string, Vec2>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** How far an arrow key moves a point, as a share of the editor's width and height. */
export function arrowMove({ key, shiftKey, altKey }: KeyboardEvent): Vec2 | undefined {
  const arrow = altKey ? undefined : ARROWS[key];
  const step = shiftKey ? 0.001 : 0.01;
  return arrow && [arrow[0] * step, arrow[1] * step];
}
