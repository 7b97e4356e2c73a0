import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { PALETTE_NAMES, PALETTES } from '#shared/stage/palettes';
import { randomPalette } from '#shared/stage/random-palette';
import { SEED } from '../../support/seed';

const SEEDED = { seed: SEED, numRuns: 300 };

/** From the definition of Oklab in CSS Color 4. */
function oklchOf(hex) {
  const rgb = [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16) / 255);
  const linear = rgb.map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  const times = (rows, vector) =>
    rows.map((row) => row.reduce((sum, each, at) => sum + each * vector[at], 0));
  const toCones = [
    [0.4122214708, 0.5363325363, 0.0514459929],
    [0.2119034982, 0.6806995451, 0.1073969566],
    [0.0883024619, 0.2817188376, 0.6299787005],
  ];
  const toLab = [
    [0.2104542553, 0.793617785, -0.0040720468],
    [1.9779984951, -2.428592205, 0.4505937099],
    [0.0259040371, 0.7827717662, -0.808675766],
  ];
  const [l, a, b] = times(toLab, times(toCones, linear).map(Math.cbrt));
  return { l, c: Math.hypot(a, b), hueDeg: (Math.atan2(b, a) * 180) / Math.PI };
}

const stepsOf = (values) => values.slice(1).map((value, at) => value - values[at]);
const spreadOf = (values) => Math.max(...values) - Math.min(...values);

describe('palettes', () => {
  test('there are nine, and each rises from a colour that shows on black', () => {
    expect(PALETTE_NAMES).toHaveLength(9);
    for (const stops of Object.values(PALETTES)) {
      const lightness = stops.map((stop) => oklchOf(stop).l);
      expect(lightness[0]).toBeGreaterThan(0.4);
      expect(Math.min(...stepsOf(lightness))).toBeGreaterThan(0.08);
    }
  });

  test('a random one has four stops in sRGB, at even steps of lightness and of hue', () => {
    const draws = fc.array(fc.double({ min: 0, max: 1, maxExcluded: true, noNaN: true }), { minLength: 8 });
    const spread = fc.array(fc.nat(999), { minLength: 8 }).map((list) => list.map((each) => each / 1000));
    fc.assert(
      fc.property(fc.oneof(draws, spread), (numbers) => {
        const left = [...numbers];
        const stops = randomPalette(() => left.pop());
        expect(stops.join('')).toMatch(/^(#[\da-f]{6}){4}$/);
        const colours = stops.map(oklchOf);
        const rises = stepsOf(colours.map(({ l }) => l));
        const turnsDeg = stepsOf(colours.map(({ hueDeg }) => hueDeg)).map((deg) => ((deg + 540) % 360) - 180);
        // Eight bits move a lightness by some 0.002, and the hue of a pale stop by a few degrees.
        expect(spreadOf(rises)).toBeLessThan(0.008);
        expect(spreadOf(turnsDeg)).toBeLessThan(6);
        expect(Math.min(...rises)).toBeGreaterThan(0.1);
        expect(Math.min(...colours.map(({ c }) => c))).toBeGreaterThan(0.02);
      }),
      SEEDED,
    );
  });
});
