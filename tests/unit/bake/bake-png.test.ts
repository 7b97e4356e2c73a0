import { createHash } from 'node:crypto';
import { encode } from 'fast-png';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { decodePng, encodePng, encodeSheetPng } from '#shared/bake/png';
import { imageOf } from '../../support/images';

test("a PNG has the bytes of fast-png's", () => {
  const image = imageOf(37, 21, (x, y) => [7 * x, x * y, y, x ^ y]);
  expect(encodePng(image)).toEqual(encode(image));
});

/** Bytes in which a compressor finds no pattern. */
const noiseAt = (x, y) => createHash('sha256').update(`${x} ${y}`).digest().subarray(0, 4);

test('a sheet whose rows follow from those above is filtered, and keeps its pixels', () => {
  const image = imageOf(37, 130, (x, y) => [...noiseAt(x, 0)].map((byte) => (byte + 3 * y) % 256));
  const png = encodeSheetPng(image);
  // Every row but the first comes to nothing but threes.
  expect(png.length).toBeLessThan(image.data.length / 10);
  expect(new Uint8Array(PNG.sync.read(Buffer.from(png)).data)).toEqual(image.data);
  expect(decodePng(png).data).toEqual(image.data);
});

test('a sheet of a few scattered colours, which a filter would make many, is left unfiltered', () => {
  const image = imageOf(64, 130, (x, y) => [...noiseAt(noiseAt(x, y)[0] % 8, -1)]);
  expect(encodeSheetPng(image)).toEqual(encode(image));
});
