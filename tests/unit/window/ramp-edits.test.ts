import { expect, test } from 'vitest';
import { curveValue, fixForCurve, keysOf, spellCurve } from '#shared/ramps/curve';
import { fixForGradient, stopsOf } from '#shared/ramps/gradient';
import {
  withHandleAt,
  withHandlesToggled,
  withKeyAdded,
  withKeyAt,
} from '../../../renderer/ramps/curve-edits';
import { withStopAdded, withStopAt } from '../../../renderer/ramps/gradient-edits';
import { placeAfter } from '../../../renderer/ramps/places';
import { CURVE_PRESETS, GRADIENT_PRESETS } from '../../../renderer/ramps/ramp-presets';
import { expectNear, range } from '../../support/numbers';

const PEAK = keysOf([
  [0, 0],
  [0.3, 1],
  [0.9, 0],
]);

test('a key added to a Bézier leaves its shape as it was', () => {
  // Handles a third of the way along make the cubic 3t² - 2t³.
  const smooth = keysOf([
    [0, 0, { out: [1 / 3, 0] }],
    [1, 1, { in: [-1 / 3, 0] }],
  ]);
  const { keys, index } = withKeyAdded(smooth, 0.3);
  expect([keys.length, index, fixForCurve(spellCurve(keys))]).toEqual([3, 1, undefined]);
  const places = range(21, (step) => step / 20);
  // The editor writes four digits.
  expectNear(
    places.map((t) => curveValue(keys, t)),
    places.map((t) => 3 * t ** 2 - 2 * t ** 3),
    3e-4,
  );
});

test('a key stops at its neighbours', () => {
  expect(withKeyAt(PEAK, 1, [2, 5])[1]).toEqual({ at: 0.9, value: 5 });
  expect(withKeyAt(PEAK, 0, [-1, 0])[0].at).toBe(0);
});

test('handles start level at a peak, turn together unless alone, and go again', () => {
  const smooth = withHandlesToggled(PEAK, 1);
  expect(smooth[1]).toEqual({ at: 0.3, value: 1, in: [-0.1, 0], out: [0.2, 0] });
  expect(withHandleAt(smooth, 1, 'out', [0.6, 1.4], false)[1]).toMatchObject({
    in: [-0.06, -0.08],
    out: [0.3, 0.4],
  });
  expect(withHandleAt(smooth, 1, 'out', [5, 1.4], true)[1]).toMatchObject({ in: [-0.1, 0], out: [0.6, 0.4] });
  expect(withHandleAt(smooth, 1, 'out', [0.3, 1], false)[1]).toMatchObject({ in: [-0.1, 0], out: [0, 0] });
  expect(withHandlesToggled(smooth, 1)).toEqual(PEAK);
});

test('a new stop takes the colour under it, and a moved one may pass others', () => {
  const stops = stopsOf([[4, 0, 0, 1], '#00000000']);
  expect(withStopAdded(stops, 0.25).keys[1]).toEqual({ at: 0.25, color: [4, 0, 0, 0.75] });
  const three = stopsOf(['#f00', '#0f0', '#00f']);
  expect([0.5, 0.6].map((at) => withStopAt(three, 0, at).index)).toEqual([0, 1]);
  expect([0, 2].map((index) => placeAfter(three, index))).toEqual([0.25, 0.25]);
});

test('every preset is a valid curve or gradient', () => {
  expect(Object.values(CURVE_PRESETS).flatMap((curve) => fixForCurve(curve) ?? [])).toEqual([]);
  expect(Object.values(GRADIENT_PRESETS).flatMap((gradient) => fixForGradient(gradient) ?? [])).toEqual([]);
});
