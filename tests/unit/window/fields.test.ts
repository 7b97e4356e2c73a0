import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { withRange, withScale } from '../../../renderer/knobs/knob-rules';
import { evaluateArithmetic } from '../../../renderer/ui/arithmetic';
import { fromPicked, toPicked } from '../../../renderer/ui/color';
import { formatNumber, scrubbed } from '../../../renderer/ui/numbers';
import { shownUnit } from '../../../renderer/ui/shown-unit';
import { fractionOf, valueAt } from '../../../renderer/ui/slider-scale';
import { SEED } from '../../support/seed';

describe('typed arithmetic', () => {
  test.each([
    ['2 + 3 * 4', 14],
    ['(2 + 3) * 4', 20],
    ['10 - 4 - 3', 3],
    ['48 / 4 / 2', 6],
    ['-2^2', -4],
    ['2^3^2', 512],
    ['2 * -.5', -1],
    ['1E3', 1000],
    ['PI / 2', Math.PI / 2],
  ])('%s is %d', (text, value) => expect(evaluateArithmetic(text)).toBe(value));

  test.each([
    '',
    '1 +',
    '(1',
    '1)',
    '1 2',
    '1,5',
    '1/0',
    '0x10',
    'x^0',
    'alert(1)',
    'constructor',
    'Infinity',
  ])('"%s" has no value', (text) => expect(evaluateArithmetic(text)).toBeUndefined());

  test('endless brackets are refused, not followed', () => {
    expect(evaluateArithmetic('('.repeat(100_000))).toBeUndefined();
  });
});

describe('scrubbing', () => {
  test('leaves no binary noise', () => expect(scrubbed(0.1, 20, {})).toBe(0.3));

  test('stops at the limits, and on whole numbers where they are asked for', () => {
    expect(scrubbed(0.5, 9999, { min: 0, max: 1 })).toBe(1);
    expect(scrubbed(5, -9999, { min: 0 })).toBe(0);
    expect(Number.isInteger(scrubbed(5, 13, { whole: true }))).toBe(true);
  });

  test('a shown number keeps all its whole digits', () => expect(formatNumber(1_234_567)).toBe('1234567'));
});

test('only radians are shown as degrees, and half a turn is exactly pi', () => {
  expect(['rad', 'rad/s', 'px', 'radius'].map((unit) => shownUnit(unit, true).name)).toEqual([
    '°',
    '°/s',
    'px',
    'radius',
  ]);
  const { toShown, toStored, limits } = shownUnit('rad', true);
  expect([toShown(Math.PI / 6), toStored(180), shownUnit('rad', false).toShown(1)]).toEqual([30, Math.PI, 1]);
  expect(limits({ min: 0, max: 2 * Math.PI })).toMatchObject({ min: 0, max: 360 });
});

describe('sliders', () => {
  test('the middle is the mean on a linear scale, and the geometric mean on a log scale', () => {
    expect(valueAt(0.5, { min: 1, max: 401 })).toBe(201);
    expect(valueAt(0.5, { min: 1, max: 400, scale: 'log' })).toBe(20);
    expect(fractionOf(20, { min: 1, max: 400, scale: 'log' })).toBeCloseTo(0.5);
  });

  test('a log range that touches zero, and an empty range, still give numbers', () => {
    expect(valueAt(0.5, { min: 0, max: 10, scale: 'log' })).toBe(5);
    expect(fractionOf(3, { min: 3, max: 3 })).toBe(0);
  });
});

describe('knobs', () => {
  test('a log scale moves the range off zero and keeps a positive value', () => {
    for (const value of [0.001, 40, 100]) {
      const changes = withScale({ type: 'f32', value, min: -100, max: 100 }, 'log');
      expect(changes).toMatchObject({ scale: 'log', value, max: 100 });
      expect(changes.min).toBeGreaterThan(0);
    }
  });

  test('a narrower range brings the value inside', () => {
    expect(withRange({ type: 'vec2', value: [5, 50], min: 0, max: 100 }, { max: 10 })).toEqual({
      max: 10,
      value: [5, 10],
    });
  });
});

describe('the colour picker', () => {
  test('agrees with HSV', () => {
    expect(fromPicked({ hue: 120, saturation: 1, brightness: 1, alpha: 1, intensity: 1 })).toBe('#00ff00');
    expect(toPicked('#0000ff80')).toMatchObject({ hue: 240, saturation: 1, alpha: 128 / 255 });
  });

  test('gives every colour back as it was, glow included', () => {
    const hexColor = fc
      .integer({ min: 0, max: 0xffffff })
      .map((rgb) => `#${rgb.toString(16).padStart(6, '0')}80`);
    fc.assert(
      fc.property(hexColor, (color) => fromPicked(toPicked(color)) === color),
      { seed: SEED },
    );
    expect(fromPicked(toPicked([4, 2, 1, 0.5]))).toEqual([4, 2, 1, 0.5]);
  });
});
