import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hashOf, setupOfHash } from '#shared/stage/link';
import { PALETTE_NAMES, PALETTES } from '#shared/stage/palettes';
import { randomPalette } from '#shared/stage/random-palette';
import { checkedSetup, CONTROL_NAMES, CONTROLS, withNewSeed, withWorld } from '#shared/stage/setup';

const WORLDS = [
  { id: 'first', variants: { Calm: {}, 'A & B = #1': {} } },
  { id: 'second world', variants: {} },
];
const SEEDED = { seed: Number(process.env.SPARKLOOM_SEED ?? 1), numRuns: 300 };
const MODES = ['push', 'attract', 'swirl', 'none'];

const read = (hash) => setupOfHash(hash, WORLDS);

function expectValid(setup) {
  const world = WORLDS.find(({ id }) => id === setup.world);
  expect([undefined, ...Object.keys(world.variants)]).toContain(setup.variant);
  for (const name of CONTROL_NAMES) {
    if (name === 'trails' && setup.trails === undefined) continue;
    expect(setup[name]).toBeGreaterThanOrEqual(CONTROLS[name].min);
    expect(setup[name]).toBeLessThanOrEqual(CONTROLS[name].max);
  }
  if (Array.isArray(setup.palette)) expect(setup.palette.join('')).toMatch(/^(#[\da-f]{6}){4}$/);
  else expect(['own', ...PALETTE_NAMES]).toContain(setup.palette);
  expect(setup.seed).toBe(setup.seed >>> 0);
  expect(MODES).toContain(setup.pointerMode);
  expect(setup.isAdaptive).toBeTypeOf('boolean');
  if (setup.text !== undefined) expect(setup.text).toMatch(/^[^\p{Cc}\p{Cs}]{1,32}$/u);
}

describe('a link', () => {
  test('has short keys, and leaves out trails, the variant and the text until they are set', () => {
    expect(hashOf(read(''))).toBe('#w=first&n=1&z=1&g=1&f=1&d=1&s=1&p=own&r=1&m=push&q=1');
    const hash = '#w=first&v=Calm&n=0.5&z=2&g=0&t=0&f=1.25&d=3&s=0.1&p=ember&r=7&m=swirl&q=0&x=Hi+there';
    expect(read(`https://example.org/stage/?w=other${hash}`)).toEqual({
      ...{
        world: 'first',
        variant: 'Calm',
        count: 0.5,
        size: 2,
        glow: 0,
        trails: 0,
        force: 1.25,
        damping: 3,
      },
      ...{ speed: 0.1, palette: 'ember', seed: 7, pointerMode: 'swirl', isAdaptive: false, text: 'Hi there' },
    });
    expect(hashOf(read(hash))).toBe(hash);
  });

  test('clamps what is out of range, and takes the default for what makes no sense', () => {
    expect(read('n=1e9&z=-4&g=Infinity&t=99&f=NaN&d=&s=fast&r=1e99&p=12345-g&m=shove&v=Calm')).toMatchObject({
      ...{ count: 2, size: 0.25, glow: 3, trails: 2, force: 1, damping: 1, speed: 1, seed: 2 ** 32 - 1 },
      ...{ palette: 'own', pointerMode: 'push', world: 'first', variant: undefined },
    });
    expect(read('w=first&v=constructor&p=__proto__&r=-3')).toMatchObject({
      variant: undefined,
      palette: 'own',
      seed: 0,
    });
  });

  const text = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 50 }),
    fc.constantFrom('\ud800', '%', '%E0%A4'),
  );
  const number = fc.oneof(fc.double(), fc.double({ min: -1, max: 4 }));
  const digits = fc.array(fc.stringMatching(/^[\da-fA-F]{6}$/), { minLength: 3, maxLength: 5 });
  const word = fc.constantFrom('first', 'second world', 'Calm', 'A & B = #1', 'toString', 'moss', ...MODES);

  test('takes a text that shows nothing for none', () => {
    const textOf = (text) => setupOfHash(`x=${text}`, []).text;
    expect(['%E2%80%8B+%C2%AD', 'a%E2%80%8Db'].map(textOf)).toEqual([undefined, 'a\u200db']);
  });

  test('gives a valid stage whatever its hash', () => {
    const value = fc.oneof(
      text,
      word,
      number.map(String),
      digits.map((stops) => stops.join('-')),
    );
    const field = fc.tuple(fc.constantFrom(...'wvnzgtfdsprmqx?'), value).map((pair) => pair.join('='));
    const hash = fc.oneof(
      text,
      fc.array(field, { maxLength: 30, size: 'max' }).map((fields) => `#${fields.join('&')}`),
    );
    fc.assert(
      fc.property(hash, (given) => expectValid(read(given))),
      SEEDED,
    );
  });

  test('brings any set-up back as it was, through a real address', () => {
    const loose = fc.record(
      {
        ...Object.fromEntries(CONTROL_NAMES.map((name) => [name, number])),
        world: fc.constantFrom('first', 'second world'),
        variant: word,
        palette: fc.oneof(
          fc.constantFrom(...PALETTE_NAMES),
          digits.map((stops) => stops.map((stop) => `#${stop}`)),
        ),
        seed: fc.nat(2 ** 32),
        pointerMode: word,
        isAdaptive: fc.boolean(),
        text,
      },
      { requiredKeys: [] },
    );
    fc.assert(
      fc.property(loose, (given) => {
        const setup = checkedSetup(given, WORLDS);
        expectValid(setup);
        expect(read(new URL(hashOf(setup), 'https://example.org/').hash)).toEqual(setup);
      }),
      SEEDED,
    );
  });

  test('holds nothing but the set-up', () => {
    expect(hashOf({ ...read(''), microphone: true, drive: { knob: 'glow', level: 1 } })).toBe(
      hashOf(read('')),
    );
    expect(read('#microphone=1&mic=1')).toEqual(read(''));
  });
});

test('another world drops the variant and keeps the controls, and a new seed always differs', () => {
  const setup = read('w=first&v=Calm&z=2&r=1');
  expect(withWorld(setup, 'second world')).toEqual({ ...setup, world: 'second world', variant: undefined });
  expect(withWorld(setup, 'first').variant).toBe('Calm');
  expect(withNewSeed(setup, () => 0).seed).not.toBe(1);
});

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
