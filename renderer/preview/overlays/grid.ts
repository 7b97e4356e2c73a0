import { roundFigureFrom } from '#shared/geometry/round-figure';

const LEAST_GAP_SCREEN_PX = 40;

/** The effect's pixels from one line of the grid to the next. */
export const gridGapPx = (zoom: number): number => roundFigureFrom(LEAST_GAP_SCREEN_PX / zoom);

export function multiplesWithin(from: number, to: number, step: number): number[] {
  const first = Math.ceil(from / step);
  return Array.from(
    { length: Math.max(Math.floor(to / step) - first + 1, 0) },
    (_, index) => (first + index) * step + 0,
  );
}
