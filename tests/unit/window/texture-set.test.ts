import { expect, test } from 'vitest';
import { TextureSet } from '../../../renderer/files/texture-set';
import { range } from '../../support/numbers';

const SIDE_PX = 8192;

/** With room for two images, which are all of the largest size. */
function setUp() {
  const reads = [];
  const textures = new TextureSet(
    async ({ file }) => {
      reads.push(file);
      return { frames: [{ image: { width: SIDE_PX, height: SIDE_PX } }] };
    },
    2 * SIDE_PX ** 2,
  );
  const name = (...files) => textures.request(files.map((file) => ({ file })));
  return { textures, reads, name, held: () => [...textures.images.value.keys()] };
}

test('textures can be swapped all day, and undo finds the last or reads an older one again', async () => {
  const { textures, reads, name, held } = setUp();
  const files = range(40, String);
  for (const file of files) await name('kept', file);
  expect([held(), textures.failures.value.size]).toEqual([['kept', '38', '39'], 0]);

  await textures.refresh({ file: '0' });
  await name('kept', '38');
  await name('kept', '37');
  expect(reads).toEqual(['kept', ...files, '37']);
});

test('one that found no room is read once another is removed', async () => {
  const { textures, name, held } = setUp();
  await name('a', 'b', 'c');
  expect([...textures.failures.value]).toEqual([['c', expect.stringContaining('134,217,728 pixels')]]);
  await name('a', 'c');
  expect([held(), textures.failures.value.size]).toEqual([['a', 'b', 'c'], 0]);
});
