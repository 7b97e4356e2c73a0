import { encode } from 'fast-png';
import { expect, test } from 'vitest';
import { encodePng } from '#shared/bake/png';
import { imageOf } from '../support/images';

test("a PNG has the bytes of fast-png's", () => {
  const image = imageOf(37, 21, (x, y) => [7 * x, x * y, y, x ^ y]);
  expect(encodePng(image)).toEqual(encode(image));
});
