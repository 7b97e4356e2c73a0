/** The smallest of 1, 2 and 5 times a power of ten that is at least `least`. */
export function roundFigureFrom(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  const figure = [1, 2, 5].find((each) => each * power >= least) ?? 10;
  return Number((figure * power).toPrecision(1));
}
