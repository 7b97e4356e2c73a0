import { expect, test } from 'vitest';
import { outlinePack } from '#shared/pack/outline';
import { failuresOf } from '../../../renderer/export/failures';
import { foreseenFailures } from '../../../renderer/pack/foreseen-failures';
import { sheetFacts } from '../../../renderer/pack/sheet-facts';
import { ThumbnailCache } from '../../../renderer/pack/thumbnail-cache';
import { furtherValue, listProblem, parseSeeds, seedsText } from '../../../renderer/pack/variant-rules';

test('each fault of a pack stays with its entry, and the rest is listed', () => {
  const effect = { sparkloom: 1, knobs: { heat: { type: 'f32', value: 1 } }, systems: [] };
  const { entries, clips, obstacle } = outlinePack(
    {
      sparkpack: 1,
      effects: [
        { file: 'good', variants: { seeds: [1, 2] } },
        { file: 'twins', pattern: '{name}', variants: { seeds: [1, 2] } },
        { file: 'typo', variants: { rows: { fine: { heat: 2 }, wrong: { haet: 2 } } } },
        { file: 'other', name: 'GOOD_s2' },
      ],
    },
    () => effect,
  );
  expect(obstacle).toContain('clash');
  expect(entries[1].problem).toContain('two variants of "twins"');
  expect(clips.map(({ name, entry, problem }) => [name, entry, problem])).toEqual([
    ['good_s1', 0, undefined],
    ['good_s2', 0, expect.stringContaining('also makes')],
    ['typo_fine', 2, undefined],
    ['typo_wrong', 2, expect.stringMatching(/no knob "haet".*heat/)],
    ['GOOD_s2', 3, expect.stringContaining('also makes')],
  ]);
});

test('what cannot be exported is counted beforehand, as each sort of target sees it', () => {
  const effect = { sparkloom: 1, knobs: { heat: { type: 'f32', value: 1 } }, systems: [] };
  const foreseen = (targets, ...effects) => {
    const pack = { sparkpack: 1, targets, effects };
    return foreseenFailures(
      pack,
      outlinePack(pack, () => effect),
      (file) => file === 'broken',
    );
  };
  const [good, typo] = [{ file: 'good' }, { file: 'typo', knobs: { haet: 2 }, variants: { seeds: [1, 2] } }];
  expect(foreseen(['runtime'], good, typo)).toBe('1 of 2 live effects cannot be exported');
  expect(foreseen(['grid'], good, typo)).toBe('2 of 3 clips cannot be exported');
  expect(foreseen(['grid', 'runtime'], good, typo)).toMatch(/^2 of 3 clips and 1 of 2 live effects/);

  const badRow = { file: 'rows', variants: { rows: { wrong: { haet: 2 } } } };
  const namesake = { file: 'other/good', pattern: 'second' };
  expect(foreseen(['runtime'], good, badRow, namesake, { file: 'broken' })).toMatch(/^3 of 4 live/);
  // A live effect has no use for a list of a knob's values.
  expect(foreseen(['runtime'], { file: 'lists', variants: { knobs: { haet: [1, 2] } } })).toBeUndefined();
});

test('seeds are typed as numbers and ranges', () => {
  expect(parseSeeds('1 - 3, 9 2')).toEqual([1, 2, 3, 9]);
  expect(seedsText([0, 1, 2, 3, 9, 10, 5, 4])).toBe('0-3, 9, 10, 5, 4');
  expect(listProblem('seeds', '')).toBeUndefined();
  for (const text of ['1.5', '-1', '3-1', 'a', '1-99999999', '4294967296']) {
    expect(listProblem('seeds', text), text).toContain('whole numbers');
  }
  expect(listProblem('scales', '1, 0')).toContain('above 0');
});

test('a further value of a knob is new and within its range', () => {
  const knob = { type: 'f32', value: 300, min: 20, max: 400 };
  const values = [300];
  for (let count = 0; count < 6; count++) values.push(furtherValue(knob, values));
  expect(new Set(values).size).toBe(7);
  expect(values.every((value) => value >= 20 && value <= 400)).toBe(true);
});

test('a sheet takes four bytes a pixel for each layer', () => {
  const flipbook = { frames: 16, size: [128, 128], layers: [{ blend: 'normal' }, { blend: 'add' }] };
  expect(sheetFacts({ flipbook, trimmedBytes: 512 * 1024 })).toEqual({
    Sheet: '512 × 512 px, 4 × 4 cells',
    Blend: 'normal, then add',
    Memory: '2 MiB, or 512 KiB trimmed',
  });
});

test('thumbnails on screen come first, and stay when room runs out', () => {
  const tenBytes = { flipbook: { layers: [{ frames: [{ data: new Uint8Array(10) }] }] } };
  const cache = new ThumbnailCache(40);
  const all = [...'abcdefgh'];
  function bake(onScreen: string[], keys = all) {
    const order = [];
    for (let key; (key = cache.next(onScreen, keys)); order.push(key))
      cache.add(key, tenBytes, onScreen, keys);
    return order.join('');
  }
  const kept = () => ['old', ...all].filter((key) => cache.get(key)).join('');
  expect(bake(['c'])).toBe('ca');
  expect(bake(['old'], ['old'])).toBe('old');
  expect([bake(['g', 'h']), kept()]).toEqual(['gh', 'acgh']);
  expect([bake(['c', 'd']), kept()]).toEqual(['d', 'cdgh']);
});

test('a broken effect is one failure, however many clips it has', () => {
  const results = [
    { name: 'a_s1', file: 'a', error: 'it has no systems' },
    { name: 'b', file: 'b' },
    { name: 'a_s2', file: 'a', error: 'it has no systems' },
  ];
  expect(failuresOf({ results, effects: [], errors: ['pixi: too large'] })).toEqual([
    { clips: ['a_s1', 'a_s2'], message: 'It has no systems' },
    { clips: [], message: 'pixi: too large' },
  ]);
});
