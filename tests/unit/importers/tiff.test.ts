import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { decodeTiff } from '#shared/importers/tiff/index';
import { range } from '../../support/numbers';
import { tiffOf } from '../support/tiffs';

const [LZW, DEFLATE, PACK_BITS] = [5, 8, 32773];

/** Section 13 of TIFF 6.0. */
function lzwOf(bytes) {
  let [bits, table, run] = ['', new Map(), undefined];
  const put = (code) => (bits += code.toString(2).padStart((258 + table.size).toString(2).length, '0'));
  put(256);
  for (const byte of bytes) {
    const longer = run === undefined ? byte : table.get(`${run} ${byte}`);
    if (longer === undefined) {
      put(run);
      table.set(`${run} ${byte}`, 258 + table.size);
      if (258 + table.size === 4094) {
        put(256);
        table = new Map();
      }
    }
    run = longer ?? byte;
  }
  put(run);
  return Buffer.from(bits.match(/.{1,8}/g).map((byte) => parseInt(byte.padEnd(8, '0'), 2)));
}

const greysOf = async (bytes) => [...(await decodeTiff(bytes)).data.filter((_, at) => at % 4 === 0)];

test('LZW is read through every width of code, and through the clearing of its table', async () => {
  const greys = range(120 * 120, (at) => (at < 500 ? 7 : Math.floor(1e4 * Math.abs(Math.sin(at))) % 256));
  expect(await greysOf(tiffOf([120, 120], [lzwOf(greys)], { 259: LZW }))).toEqual(greys);
});

test.each([
  ['LZW', LZW, lzwOf],
  ['Deflate', DEFLATE, deflateSync],
  ['PackBits', PACK_BITS, (bytes) => [3, ...bytes.subarray(0, 4), ...Array(2000).fill(129)]],
])('a strip of %s is unpacked no further than its rows', async (_, compression, pack) => {
  const padded = (...greys) => pack(Buffer.concat([Buffer.from(greys)], 100_000));
  // The end of each strip is lost, which a reader that went on would find.
  const strips = [padded(1, 2, 3, 4), padded(5, 6)].map((strip) => strip.slice(0, -8));
  expect(await greysOf(tiffOf([2, 3], strips, { 259: compression, 278: 2 }))).toEqual([1, 2, 3, 4, 5, 6]);
});

test('a tag that is not needed is not read, whatever length it claims', async () => {
  const description = [270, 2, 2 ** 32 - 1, 8];
  expect(await greysOf(tiffOf([2, 1], [[9, 8]], {}, { moreEntries: [description] }))).toEqual([9, 8]);
});

test.each([
  ['differences from the left', { 317: 2 }, [10, 4, 3, 7]],
  ['white as zero', { 262: 0 }, [245, 5, 252, 251]],
  ['a palette', { 262: 3, 320: range(3 * 256, (at) => 257 * ((2 * at) % 256)) }, [20, 244, 6, 8]],
])('its samples may be %s', async (_, tags, greys) => {
  expect(await greysOf(tiffOf([2, 2], [[10, 250, 3, 4]], tags))).toEqual(greys);
});

test('one that lacks a strip is refused', async () => {
  await expect(decodeTiff(tiffOf([2, 2], [[1, 2]], { 278: 1 }))).rejects.toThrow('cut short');
});
