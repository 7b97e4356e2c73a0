type Ease = (t: number) => number;

/** With this, `back` overshoots by a tenth. */
const BACK_PULL = 1.70158;

/** Parabolas of one curvature, each a quarter as high as the next. The last is cut at its top. */
function bounceIn(t: number): number {
  const place = t * 2.75;
  const [center, halfWidth] =
    place < 0.25 ? [0.125, 0.125] : place < 0.75 ? [0.5, 0.25] : place < 1.75 ? [1.25, 0.5] : [2.75, 1];
  return halfWidth ** 2 - (place - center) ** 2;
}

const SLOW_STARTS = {
  sine: (t) => 1 - Math.cos((t * Math.PI) / 2),
  quad: (t) => t ** 2,
  cubic: (t) => t ** 3,
  quart: (t) => t ** 4,
  quint: (t) => t ** 5,
  expo: (t) => (t === 0 ? 0 : 2 ** (10 * t - 10)),
  circ: (t) => 1 - Math.sqrt(1 - t ** 2),
  back: (t) => t ** 2 * ((BACK_PULL + 1) * t - BACK_PULL),
  elastic: (t) => (t === 0 ? 0 : 2 ** (10 * t - 10) * Math.cos(((1 - t) * 2 * Math.PI) / 0.3)),
  bounce: bounceIn,
} satisfies Record<string, Ease>;

export type EaseName = 'linear' | `${keyof typeof SLOW_STARTS}.${'in' | 'out' | 'inOut'}`;

export const EASES: ReadonlyMap<string, Ease> = new Map<string, Ease>([
  ['linear', (t) => t],
  ...Object.entries(SLOW_STARTS).flatMap(([name, easeIn]): [string, Ease][] => [
    [`${name}.in`, easeIn],
    [`${name}.out`, (t) => 1 - easeIn(1 - t)],
    [`${name}.inOut`, (t) => (t < 0.5 ? easeIn(2 * t) / 2 : 1 - easeIn(2 - 2 * t) / 2)],
  ]),
]);
