import { expect, test } from 'vitest';
import { platesOf } from '#shared/runtime/plates';

const GLOW = { strength: 1, radiusPx: 10, threshold: 0.5 };

/** As much of an instance as a plate asks for. Its one layer is called `name`. */
const shown = (
  name,
  { effect = 'plain', light = 'srgb', glow, blend = 'add', layers = [{ name }], matrix } = {},
) => ({
  instance: {
    effect,
    picture: () => ({ layers, light, glow }),
    playback: { effect: { systems: [{ blend }] } },
  },
  placement: matrix && { matrix, tint: [1, 1, 1, 1] },
});
const fire = (name, rest) => shown(name, { effect: 'fire', glow: GLOW, ...rest });
const namesOn = (...placed) => platesOf(placed).map(({ layers }) => layers.map(({ name }) => name).join(''));

test('effects without glow share a plate in each light, and one that glows has its own', () => {
  expect(namesOn(shown('a'), shown('b', { effect: 'other' }), shown('c', { light: 'linear' }))).toEqual([
    'ab',
    'c',
  ]);
  expect(namesOn(fire('a'), fire('b'), fire('c', { effect: 'portal' }))).toEqual(['ab', 'c']);
});

test('an instance that has finished parts no others', () => {
  expect(namesOn(shown('a'), fire('b', { layers: [] }), shown('c'))).toEqual(['ac']);
});

test('four plates keep the exact order, and after them each kind goes on with its last', () => {
  const inTurn = [...'abcdefgh'].map((name, index) => (index % 2 ? fire(name) : shown(name)));
  expect(namesOn(...inTurn)).toEqual(['a', 'b', 'ceg', 'dfh']);
});

test("a plate's glow is the mean of its instances', each at its own scale", () => {
  const stronger = { glow: { ...GLOW, strength: 3 }, matrix: [0, 1, 9, 0, 50, 50] };
  expect(platesOf([fire('a'), fire('b', stronger)])[0].glow).toEqual({
    strength: 2,
    radiusPx: 20,
    threshold: 0.5,
  });
});

test.each([
  ['normal', false],
  ['add', false],
  ['screen', true],
  ['multiply', true],
])('a %s system tints the backdrop: %s', (blend, tints) => {
  expect(platesOf([shown('a', { blend }), shown('b')])[0].tintsBackdrop).toBe(tints);
});
