import { expect, test } from 'vitest';
import { CATALOG } from '#shared/nodes/catalog';
import { listText, parseList } from '../../../renderer/inspector/list-text';

const { fixFor } = CATALOG.get('gen.list')!.options.values!;

test.each([
  ['3, -2, .5,', [3, -2, 0.5]],
  ['1\r\n2\t3e2 4', [1, 2, 300, 4]],
  [
    '[10, 0], [ 0 -20 ][5,5]',
    [
      [10, 0],
      [0, -20],
      [5, 5],
    ],
  ],
])('the text %j is a list', (text, list) => {
  expect(parseList(text)).toEqual(list);
  expect(fixFor(list)).toBeUndefined();
});

test.each(['', '1, two', '1px', '[1, 2], 3', '[1, 2, 3]', '[1, ]', '[]', '[1, 2', '1, 2]', '1e39'])(
  'the text %j is refused',
  (text) => expect(fixFor(parseList(text))).toMatch(/^Write a list/),
);

test('a list is shown as it is typed, with every digit', () => {
  expect(listText([0.123456789, -2, 1e-7])).toBe('0.123456789, -2, 1e-7');
  expect(
    listText([
      [10, 0],
      [0, -20],
    ]),
  ).toBe('[10, 0]\n[0, -20]');
});
