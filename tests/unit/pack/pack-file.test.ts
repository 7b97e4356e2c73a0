import { expect, test } from 'vitest';
import { withKnobValues } from '#shared/pack/knob-values';
import { readPack } from '#shared/pack/pack';

test('a pack is read as people type it, and a fault has its line', () => {
  const typed = '\uFEFF// mine\r\n{ "sparkpack": 1, "effects": [{ "file": "a", },], }';
  expect(readPack(typed)).toEqual({ sparkpack: 1, effects: [{ file: 'a' }] });
  expect(() => readPack('{ "sparkpack": 1,\n"targets": ["pixy"], "effects": [] }')).toThrow(/line 2.*"pixi"/);
  expect(() => readPack('{ "sparkpack": 2 }')).toThrow(/newer/);
});

test.each([
  ['frames', 5000, 'at most 4,096'],
  ['frames', 2.5, 'a whole number'],
  ['fps', 0, 'at least 0.1'],
  ['length', 0, 'more than 0'],
])('%s of %d is refused with the range in plain words', (setting, value, expected) => {
  const text = JSON.stringify({ sparkpack: 1, defaults: { [setting]: value }, effects: [] });
  expect(() => readPack(text)).toThrow(`"defaults.${setting}" is not valid: expected ${expected}`);
});

test("a knob's value must suit it", () => {
  const effect = { knobs: { heat: { type: 'f32', value: 1 }, ramp: { type: 'gradient', value: ['#fff'] } } };
  expect(withKnobValues(effect, { ramp: ['#f00', '#00f'] }).knobs.ramp.value).toEqual(['#f00', '#00f']);
  expect(() => withKnobValues(effect, { hete: 1 })).toThrow(/Did you mean "heat"/);
  for (const heat of ['hot', { a: 1 }, [1, 2], null])
    expect(() => withKnobValues(effect, { heat })).toThrow(/a number/);
});
