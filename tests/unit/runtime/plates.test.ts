import { expect, test } from 'vitest';
import { platesOf } from '#shared/runtime/plates';

const GLOW = { strength: 1, radiusPx: 10, threshold: 0.5 };

/** As much of an instance as a plate asks for. Its one layer is called `name`. */
const shown = (name, { light = 'srgb', glow, layers = [{ name }], matrix } = {}) => ({
  instance: { picture: () => ({ layers, light, glow }) },
  placement: matrix && { matrix, tint: [1, 1, 1, 1] },
});
const fire = (name, rest) => shown(name, { glow: GLOW, ...rest });
const namesOn = (...placed) => platesOf(placed).map(({ layers }) => layers.map(({ name }) => name).join(''));

test('neighbours without glow share a plate in each light, and each that glows has its own', () => {
  expect(namesOn(shown('a'), shown('b'), shown('c', { light: 'linear' }))).toEqual(['ab', 'c']);
  expect(namesOn(fire('a'), fire('b'), shown('c'), shown('d'))).toEqual(['a', 'b', 'cd']);
});

test('an instance that has finished parts no others', () => {
  expect(namesOn(shown('a'), fire('b', { layers: [] }), shown('c'))).toEqual(['ac']);
});

test('any number of plates keep their order', () => {
  const names = [...'abcdefghijklmnopqrstuvwxyz'];
  expect(namesOn(...names.map((name, index) => (index % 2 ? fire(name) : shown(name))))).toEqual(names);
});

test("a glow takes its instance's mean scale", () => {
  const plates = platesOf([fire('a'), fire('b', { matrix: [0, 1, 9, 0, 50, 50] })]);
  expect(plates.map(({ glow }) => glow)).toEqual([GLOW, { ...GLOW, radiusPx: 30 }]);
});
