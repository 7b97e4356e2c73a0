import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hashOf, setupOfHash } from '#shared/stage/link';
import { PALETTE_NAMES } from '#shared/stage/palettes';
import { checkedSetup, CONTROL_NAMES, CONTROLS, withNewSeed, withWorld } from '#shared/stage/setup';
import { SEED } from '../../support/seed';

const WORLDS = [
  { id: 'first', variants: { Calm: {}, 'A & B = #1': {} } },
  { id: 'second world', variants: {} },
];
const SEEDED = { seed: SEED, numRuns: 300 };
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
