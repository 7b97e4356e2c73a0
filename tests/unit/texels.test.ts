import { expect, test } from 'vitest';
import { texelsOf } from '#shared/engine/gpu/texels';
import { imageOf } from '../support/images';

const HIDDEN_BLUE = [0, 0, 255, 0];
const beside = (texel) => imageOf(2, 1, (x) => (x ? texel : HIDDEN_BLUE));

test.each([
  ['white', [255, 255, 255, 7], 1],
  ['grey', [254, 254, 254, 7], 4],
  ['colour', [255, 255, 254, 7], 8],
  ['colour', [255, 254, 255, 7], 8],
])('%s such as %j takes %i bytes a texel, whatever is hidden', (_, texel, bytes) => {
  expect(texelsOf(beside(texel), 'srgb')[1].byteLength).toBe(2 * bytes);
});

test('a grey is decoded before it is premultiplied', () => {
  const [alpha, high, low] = texelsOf(beside([128, 128, 128, 51]), 'linear')[1].slice(4);
  expect(alpha).toBe(51);
  expect(high + low / 255).toBeCloseTo(51 * ((128 / 255 + 0.055) / 1.055) ** 2.4, 2);
});
