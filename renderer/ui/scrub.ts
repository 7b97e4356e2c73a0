import type { BeginChange } from './change';
import type { Drag } from './drag';
import { type NumberLimits, scrubbed } from './numbers';

/** How much Shift slows a scrub. */
export const FINE_SPEED = 0.1;

export function scrubDrag(start: number, limits: NumberLimits, begin: BeginChange<number>): Drag {
  const change = begin();
  let lastXPx = 0;
  let distancePx = 0;
  return {
    ...change,
    move([xPx], event) {
      distancePx += (xPx - lastXPx) * (event.shiftKey ? FINE_SPEED : 1);
      lastXPx = xPx;
      change.set(scrubbed(start, distancePx, limits));
    },
  };
}
