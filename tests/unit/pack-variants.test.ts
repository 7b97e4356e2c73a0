import { expect, test } from 'vitest';
import { withKnobValues } from '#shared/pack/knob-values';
import { readPack } from '#shared/pack/pack';
import { timeLeft } from '#shared/pack/time-left';
import { listClips } from '#shared/pack/variants';

const clipsOf = (effects, rest = {}) => listClips({ sparkpack: 1, ...rest, effects: [effects].flat() });
const namesOf = (...args) => clipsOf(...args).map(({ name }) => name);

test('rows, knob values, seeds and scales multiply out', () => {
  const clips = clipsOf({
    file: 'fx\\Fire.sparkloom',
    knobs: { wind: 3, tint: '#fff' },
    variants: {
      seeds: [7, 8],
      scales: [1, 0.5],
      knobs: { heat: [0.5, 1, 2] },
      rows: { ice: { tint: '#0af', heat: 9 }, poison: { tint: '#0f0' } },
    },
  });
  expect(new Set(clips.map(({ name }) => name)).size).toBe(2 * 2 * 3 * 2);
  expect(clips[1]).toMatchObject({
    name: 'Fire_ice_heat0.5_s7_x0.5',
    seed: 7,
    knobs: { wind: 3, tint: '#0af', heat: 0.5 },
    settings: { size: [128, 128] },
  });
});

test('adding a value to a list renames no clip', () => {
  const namesWith = (seeds) => namesOf({ file: 'a.sparkloom', variants: { seeds } });
  expect(namesWith([5])).toEqual(['a_s5']);
  expect(namesWith([1, 5])).toEqual(['a_s1', 'a_s5']);
});

test("an entry overrides the defaults, list by list, and an empty list undoes the default's", () => {
  const defaults = { fps: 10, size: [8, 8], variants: { scales: [2] } };
  const [first, second] = clipsOf(
    [
      { file: 'a.sparkloom', fps: 20, variants: { seeds: [3] } },
      { file: 'b.sparkloom', variants: { scales: [] } },
    ],
    { defaults },
  );
  expect(first).toMatchObject({ name: 'a_s3_x2', settings: { fps: 20, size: [16, 16] } });
  expect(second).toMatchObject({ name: 'b', seed: 1, settings: { fps: 10, size: [8, 8] } });
});

test('a budget holds for the largest scale', () => {
  const budget = { pageSize: [1024, 1024], memoryMiB: 4 };
  expect(
    clipsOf({ file: 'a', budget, variants: { scales: [2, 1] } }).map(({ settings }) => settings.budget),
  ).toEqual([budget, { pageSize: [512, 512], memoryMiB: 1 }]);
});

test('one pattern suits effects with and without rows', () => {
  const effects = [
    { file: 'a.sparkloom', variants: { rows: { ice: {} } } },
    { file: 'b.sparkloom', name: '../b' },
    { file: 'c.sparkloom', pattern: '{tint}-{aim}', variants: { knobs: { tint: ['#f80'], aim: [[1, -2]] } } },
  ];
  expect(namesOf(effects, { defaults: { pattern: 'fx_{name}_{row}.{seed}' } })).toEqual([
    'fx_a_ice.1',
    'fx_.._b.1',
    'f80-1x-2',
  ]);
});

test.each([
  [
    [{ file: 'a/fire.sparkloom' }, { file: 'b/Fire.sparkloom' }],
    /"a\/fire.sparkloom" and "b\/Fire.sparkloom".*"name"/,
  ],
  [
    { file: 'a', pattern: '{name}', variants: { seeds: [1, 2] } },
    /two variants of "a" would both be the clip "a"/,
  ],
  [{ file: 'a', variants: { rows: { 'x?': {}, 'x*': {} } } }, /clash/],
  [{ file: 'a', pattern: '{sead}' }, /Did you mean "seed"/],
  [{ file: 'a', fsp: 10 }, /entry for "a" has no field "fsp". Did you mean "fps"/],
  [{ file: 'a', variants: { seed: [1] } }, /Did you mean "seeds"/],
])('a fault of the pack is refused: %j', (effects, message) => {
  expect(() => clipsOf(effects)).toThrow(message);
});

test('too many clips are refused without listing them', () => {
  const values = Array.from({ length: 1000 }, (_, index) => index);
  const variants = { seeds: values, knobs: { a: values, b: values, c: values } };
  expect(() => clipsOf({ file: 'a', variants })).toThrow(/1,000,000,000,000 clips/);
});

test('a pack is read as people type it, and a fault has its line', () => {
  const typed = '\uFEFF// mine\r\n{ "sparkpack": 1, "effects": [{ "file": "a", },], }';
  expect(readPack(typed)).toEqual({ sparkpack: 1, effects: [{ file: 'a' }] });
  expect(() => readPack('{ "sparkpack": 1,\n"targets": ["pixy"], "effects": [] }')).toThrow(/line 2.*"pixi"/);
  expect(() => readPack('{ "sparkpack": 2 }')).toThrow(/newer/);
});

test("a knob's value must suit it", () => {
  const effect = { knobs: { heat: { type: 'f32', value: 1 }, ramp: { type: 'gradient', value: ['#fff'] } } };
  expect(withKnobValues(effect, { ramp: ['#f00', '#00f'] }).knobs.ramp.value).toEqual(['#f00', '#00f']);
  expect(() => withKnobValues(effect, { hete: 1 })).toThrow(/Did you mean "heat"/);
  for (const heat of ['hot', { a: 1 }, [1, 2], null])
    expect(() => withKnobValues(effect, { heat })).toThrow(/a number/);
});

test('the time left follows from the pace so far', () => {
  expect([timeLeft(0.5, 0.2), timeLeft(0.25, 10), timeLeft(0.1, 60), timeLeft(0.01, 50)]).toEqual([
    undefined,
    '30 s left',
    'about 9 min left',
    'about 1 h 23 min left',
  ]);
});
