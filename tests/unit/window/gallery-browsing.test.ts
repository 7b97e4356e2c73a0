import { expect, test } from 'vitest';
import { searchGallery } from '../../../renderer/gallery/gallery';
import { cellAfter } from '../../../renderer/gallery/grid-keys';

test.each([
  ['', ['Mist', 'Blow', 'Hit spark']],
  ['HIT', ['Hit spark', 'Blow']],
  ['hits', ['Hit spark', 'Blow']],
  ['punch', ['Hit spark', 'Blow']],
  ['com hea', ['Blow']],
  ['hit mist', []],
  ['(white', ['Mist']],
])('a search for "%s" finds %j', (query, titles) => {
  const entries = [
    { title: 'Mist', kind: 'Weather', description: 'A white veil.', words: 'fog' },
    { title: 'Blow', kind: 'Combat', description: 'A heavy one.', words: 'hit punching' },
    { title: 'Hit spark', kind: 'Combat', description: 'A light one.', words: 'punch' },
  ];
  expect(searchGallery(entries, query).map(({ title }) => title)).toEqual(titles);
});

test.each([
  ['ArrowDown', 1, 4],
  ['ArrowDown', 5, 7],
  ['ArrowDown', 6, 6],
  ['ArrowUp', 3, 0],
  ['ArrowUp', 1, -1],
  ['ArrowLeft', 0, 0],
  ['ArrowRight', 7, 7],
  ['End', 2, 7],
  ['a', 2, undefined],
])('among eight cards in rows of three, %s leads from %i to %s', (key, from, to) => {
  expect(cellAfter(key, from, 8, 3)).toBe(to);
});
