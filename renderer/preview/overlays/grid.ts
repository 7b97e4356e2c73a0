const LEAST_GAP_SCREEN_PX = 40;

/** The smallest of 1, 2, 5, 10, 20 and so on that is at least `least`. */
export function roundFigureFrom(least: number): number {
  const decade = 10 ** Math.floor(Math.log10(least));
  return decade * ([1, 2, 5].find((figure) => figure * decade >= least) ?? 10);
}

/** The effect's pixels from one line of the grid to the next. */
export const gridGapPx = (zoom: number): number => roundFigureFrom(LEAST_GAP_SCREEN_PX / zoom);

export function multiplesWithin(from: number, to: number, step: number): number[] {
  const first = Math.ceil(from / step);
  return Array.from(
    { length: Math.max(Math.floor(to / step) - first + 1, 0) },
    (_, index) => (first + index) * step + 0,
  );
}
