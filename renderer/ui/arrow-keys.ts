import type { Vec2 } from '#shared/document/values';

/** Where each arrow key points on the screen, whose y runs down. */
export const ARROWS: ReadonlyMap<string, Vec2> = new Map([
  ['ArrowLeft', [-1, 0]],
  ['ArrowRight', [1, 0]],
  ['ArrowUp', [0, -1]],
  ['ArrowDown', [0, 1]],
]);

/** How far an arrow key moves a point, as a share of the editor's width and height, with y running up. */
export function arrowMove({ key, shiftKey, altKey }: KeyboardEvent): Vec2 | undefined {
  const arrow = altKey ? undefined : ARROWS.get(key);
  const step = shiftKey ? 0.001 : 0.01;
  return arrow && [arrow[0] * step, -arrow[1] * step];
}
