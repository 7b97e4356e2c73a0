import { expect, test } from 'vitest';
import { encodePng } from '#shared/bake/png';
import { CLIP_TARGETS } from '#shared/bake/targets/index';
import { readBack } from '#shared/proof/read-back';
import { imageOf } from '../../support/images';
import { bakedClip, bakedPack, writeTarget } from '../support/baked-packs';

/** An export of one clip, whose files a test may change before Proof reads them. */
async function exported(target) {
  const clip = bakedClip('puff');
  const { files, plan } = await writeTarget(CLIP_TARGETS[target], bakedPack([clip]));
  const folder = { read: async (path) => files.get(path) };
  const listing = (layers) => ({ ...clip, targets: { [target]: { ...plan.entries.get('puff'), layers } } });
  return { files, clip, proof: (layers = clip.layers) => readBack(folder, listing(layers), target) };
}

test("a frame that is larger than its clip's is refused before it is unpacked", async () => {
  const { files, proof } = await exported('frames');
  expect((await proof()).layers[0].frames).toHaveLength(6);
  files.set('frames/puff/0003.png', encodePng(imageOf(17, 12, () => [0, 0, 0, 0])));
  await expect(proof()).rejects.toThrow('0003.png" is not the PNG that was exported');
});

test('a damaged grid is named', async () => {
  const { files, proof } = await exported('grid');
  files.set('grid/puff.png', files.get('grid/puff.png').subarray(0, 60));
  await expect(proof()).rejects.toThrow('puff.png" is not the PNG that was exported');
});

test('a data file cannot ask for gigabytes of frames', async () => {
  const { files, proof } = await exported('libgdx');
  const atlas = files.get('libgdx/Pack.atlas').toString();
  files.set('libgdx/Pack.atlas', Buffer.from(atlas.replaceAll(/16, ?12$/gm, '8192, 8192')));
  await expect(proof()).rejects.toThrow('pixels in its frames');
});

test('a manifest cannot list a layer over and over', async () => {
  const { clip, proof } = await exported('grid');
  await expect(proof(Array(3).fill(clip.layers[0]))).rejects.toThrow('no longer match the manifest');
});
