import { createHash } from 'node:crypto';
import { constants, deflateSync } from 'node:zlib';
import { encode } from 'fast-png';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { decodePng } from '#shared/bake/decode-png';
import { encodePng, encodeSheetPng } from '#shared/bake/png';
import { InputError } from '#shared/input-error';
import { imageOf } from '../../support/images';
import { pngHeader, pngOfChunks } from '../support/pngs';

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

test.each([0, 1, 2, 3, 4])(
  'a PNG that another program saved with filter %i keeps its pixels',
  (filterType) => {
    const image = imageOf(150, 130, (x, y) => [...noiseAt(x, y)]);
    const png = PNG.sync.write({ ...image, data: Buffer.from(image.data) }, { filterType });
    expect(Buffer.from(decodePng(png).data).equals(image.data)).toBe(true);
  },
);

describe("a stranger's PNG", () => {
  const zeros = (length) => ['IDAT', deflateSync(Buffer.alloc(length))];

  test('is unpacked no further than its rows, and its profile not at all', () => {
    // Not a block of any kind, which a reader that went on would find.
    const damage = Buffer.alloc(8, 255);
    const endless = deflateSync(Buffer.alloc(1000), { finishFlush: constants.Z_FULL_FLUSH });
    const profile = ['iCCP', Buffer.concat([Buffer.from('a\0\0'), endless, damage])];
    const png = pngOfChunks(pngHeader(1, 1), profile, ['IDAT', endless], ['IDAT', damage]);
    expect(decodePng(png)).toEqual({ width: 1, height: 1, data: new Uint8Array(4) });
  });

  test.each([
    ['claims more pixels than any image has', pngOfChunks(pngHeader(60_000, 60_000), zeros(5))],
    ['lacks a row', pngOfChunks(pngHeader(1, 2), zeros(5))],
    ['is interlaced', pngOfChunks(pngHeader(1, 1, 1), zeros(5))],
    ['names no filter', pngOfChunks(pngHeader(1, 1), ['IDAT', deflateSync(Buffer.alloc(5, 5))])],
    ['holds rubbish', pngOfChunks(pngHeader(1, 1), ['IDAT', Buffer.alloc(20, 255)])],
    ['is empty', Buffer.of()],
  ])('is refused if it %s', (_, png) => expect(() => decodePng(png)).toThrow(InputError));
});
