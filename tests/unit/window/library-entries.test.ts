import { expect, test } from 'vitest';
import { frameSetOf } from '#shared/atlas/frame-set';
import { libraryEntries } from '../../../renderer/library/library-entries';
import { effectOf, system } from '../../support/effects';
import { imageOf } from '../../support/images';

test('the library gives the frames as they are cut, the memory of all pixels, and who uses them', () => {
  const stripes = frameSetOf(imageOf(96, 16, (column) => [255, 255, 255, column % 32 < 8 ? 255 : 0]));
  const textures = {
    grid: { file: 'a.png', columns: 6, rows: 2 },
    islands: { file: 'a.png', slice: 'islands' },
    gone: { file: 'b.png' },
  };
  const effect = effectOf(system({}, { sprite: { texture: 'grid' } }), { textures });
  expect(
    libraryEntries(effect, new Map([['a.png', stripes]]), new Map([['b.png', 'missing']])),
  ).toMatchObject([
    { name: 'grid', size: '16×8 · 12 frames', memory: '6 KiB', users: ['main'] },
    { name: 'islands', size: '8×16 · 3 frames', users: [] },
    { name: 'gone', failure: 'missing' },
  ]);
});
