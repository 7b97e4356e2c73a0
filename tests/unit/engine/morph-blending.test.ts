import { expect, test } from 'vitest';
import { mixGradients } from '#shared/engine/morph/blend-values';
import { pairSystems } from '#shared/engine/morph/pairing';
import { gradientColor, stopsOf } from '#shared/ramps/gradient';
import { expectNear } from '../../support/numbers';

test('systems pair by id, and the others in order', () => {
  const named = (ids) => [...ids].map((id) => ({ id }));
  expect(pairSystems(named('abc'), named('xayz'))).toEqual([1, 0, 2, undefined]);
  expect(pairSystems(named('abc'), named('c'))).toEqual([2]);
});

test('each stop of a palette moves to the place and the colour of its counterpart', () => {
  const from = [
    [0, '#ff0000'],
    [0.5, '#000000'],
  ];
  const to = [
    [1, '#00ff0000'],
    [0.5, [0, 0, 4, 1]],
  ];
  expect(mixGradients(from, to, 0.25)).toEqual([
    [0.125, [0.75, 0, 1, 1]],
    [0.625, [0, 0.25, 0, 0.75]],
  ]);
});

test('palettes with different numbers of stops mix at every place, and keep their hard edges', () => {
  const edged = [
    [0, '#ff0000'],
    [0.5, '#ff0000'],
    [0.5, '#00ff00'],
  ];
  const stops = stopsOf(mixGradients(edged, ['#000000', '#0000ff'], 0.5));
  expectNear(gradientColor(stops, 0.49), [0.5, 0, 0.245, 1], 1e-9);
  expectNear(gradientColor(stops, 0.51), [0, 0.5, 0.255, 1], 1e-9);
});
