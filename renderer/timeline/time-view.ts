import { clamp } from '#shared/clamp';
import { LIMITS } from '#shared/document/limits';
import { roundFigureFrom } from '#shared/geometry/round-figure';
import { tidy } from '../ui/numbers';

/** The stretch of the effect's time that the lanes show. */
export interface TimeView {
  readonly startSec: number;
  readonly spanSec: number;
}

export const LAST_SEC = LIMITS.keySec;
const SHORTEST_SPAN_SEC = 0.1;
const LEAST_TICK_PX = 56;
const LEAST_GRID_PX = 4;
const MAGNET_PX = 6;

export function scrolledTo(startSec: number, spanSec: number): TimeView {
  return { startSec: clamp(startSec, 0, LAST_SEC - spanSec), spanSec };
}

/** The time `aboutSec` stays where it is on screen. */
export function zoomedAbout({ startSec, spanSec }: TimeView, factor: number, aboutSec: number): TimeView {
  const span = clamp(spanSec / factor, SHORTEST_SPAN_SEC, LAST_SEC);
  return scrolledTo(aboutSec - ((aboutSec - startSec) * span) / spanSec, span);
}

export const holds = ({ startSec, spanSec }: TimeView, timeSec: number): boolean =>
  timeSec >= startSec && timeSec <= startSec + spanSec;

export const revealing = (view: TimeView, timeSec: number): TimeView =>
  holds(view, timeSec) ? view : scrolledTo(timeSec - view.spanSec / 2, view.spanSec);

/** Round times, far enough apart for a label each. */
export function ticksOf({ startSec, spanSec }: TimeView, widthPx: number): number[] {
  const interval = roundFigureFrom((spanSec * LEAST_TICK_PX) / Math.max(widthPx, 1));
  const [first, last] = [Math.ceil(startSec / interval), Math.floor((startSec + spanSec) / interval)];
  return Array.from({ length: last - first + 1 }, (_, nth) => tidy((first + nth) * interval));
}

/** The nearest magnet within a few pixels, or else a round time. */
export function snapped(timeSec: number, secPerPx: number, magnetsSec: readonly number[]): number {
  const distance = (sec: number): number => Math.abs(sec - timeSec);
  const [nearest = Infinity] = magnetsSec.toSorted((a, b) => distance(a) - distance(b));
  if (distance(nearest) <= MAGNET_PX * secPerPx) return nearest;
  const grid = roundFigureFrom(LEAST_GRID_PX * secPerPx);
  return tidy(Math.round(timeSec / grid) * grid);
}

export const formatSec = (sec: number): string => `${Number(sec.toFixed(3))} s`;
