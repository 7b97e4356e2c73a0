import { expect, test } from 'vitest';
import { sheetImageOf } from '#shared/engine/frames/sheet-image';
import { sheetKindOf } from '#shared/engine/frames/sheet-kind';
import { texelsOf } from '#shared/engine/gpu/texels';
import { imageOf } from '../../support/images';

const HIDDEN_BLUE = [0, 0, 255, 0];
const beside = (texel, height = 2) => imageOf(2, height, (x) => (x ? texel : HIDDEN_BLUE));

test.each([
  ['white', [255, 255, 255, 7], 1],
  ['grey', [254, 254, 254, 7], 4],
  ['coloured', [255, 255, 254, 7], 8],
  ['coloured', [255, 254, 255, 7], 8],
])('a %s sheet, as of %j, takes %i bytes a texel, whatever is hidden', (kind, texel, bytes) => {
  expect(sheetKindOf(sheetImageOf([beside(texel)]))).toBe(kind);
  expect(texelsOf(beside(texel), 'srgb', kind)[1].byteLength).toBe(4 * bytes);
});

test('one frame without mipmaps makes a sheet borderless', () => {
  const white = [255, 255, 255, 255];
  expect(sheetKindOf(sheetImageOf([beside(white), beside(white, 1)]))).toBe('borderless');
});

test('a grey is decoded before it is premultiplied', () => {
  const [high, low, , alpha] = texelsOf(beside([128, 128, 128, 51]), 'linear', 'grey')[1].slice(4);
  expect(alpha).toBe(51);
  expect(high + low / 255).toBeCloseTo(51 * ((128 / 255 + 0.055) / 1.055) ** 2.4, 2);
});
