import { describe, expect, test } from 'vitest';
import { footprintOf } from '#shared/bake/footprint';
import { listClips } from '#shared/pack/variants';
import { bake } from '../../support/baking';
import { launch, life, once, system } from '../../support/effects';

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
    settings: { resize: 0.5 },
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
  expect(first).toMatchObject({ name: 'a_s3_x2', settings: { fps: 20, size: [8, 8], resize: 2 } });
  expect(second).toMatchObject({ name: 'b', seed: 1, settings: { fps: 10, size: [8, 8] } });
});

test("an entry's budget frees an inherited size, if nothing else is left to it", () => {
  const budget = { memoryMiB: 1 };
  const effects = [
    { budget, fps: 10 },
    { budget },
    { budget, fps: 10, size: [4, 4] },
    { budget: {}, fps: 10 },
  ];
  const clips = clipsOf(
    effects.map((settings, index) => ({ file: `${index}`, ...settings })),
    { defaults: { size: [8, 8] } },
  );
  expect(clips.map(({ settings }) => settings.size?.[0])).toEqual([undefined, 8, 4, 8]);
});

describe('scaled variants', () => {
  const jet = system({ ...life(1), ...launch([70, 23]) }, { emitter: once(1) });
  const takesOf = (settings, scales) =>
    Promise.all(
      clipsOf({ file: 'a', ...settings, variants: { scales } }).map(
        async (clip) => (await bake(jet, clip.settings)).take,
      ),
    );

  test('have one pivot, and sizes and scales in proportion', async () => {
    const [whole, half, double] = await takesOf({ size: [32, 24], frames: 2 }, [1, 0.5, 2]);
    expect(half).toMatchObject({
      size: [16, 12],
      pivot: whole.pivot,
      scale: whole.scale / 2,
      border: 1,
      notes: [],
    });
    expect(double).toMatchObject({ size: [64, 48], pivot: whole.pivot, scale: whole.scale * 2, border: 4 });
  });

  test('have the timing that the budget gives the largest', async () => {
    const [large, small] = await takesOf({ budget: { pageSize: [128, 128] } }, [2, 0.5]);
    expect(footprintOf(large).sheetSize).toEqual([128, expect.any(Number)]);
    expect(small).toMatchObject({
      frames: large.frames,
      fps: large.fps,
      size: large.size.map((px) => px / 4),
    });
  });

  test('keep whole scales in pixel art', async () => {
    const takes = await takesOf({ size: [320, 320], frames: 2, pixelArt: true }, [1, 0.7]);
    expect(takes.map(({ scale }) => scale % 1)).toEqual([0, 0]);
  });

  test('cannot pass the largest size', async () => {
    await expect(takesOf({ size: [4096, 8] }, [4])).rejects.toThrow(/"size.0" is not possible/);
  });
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
