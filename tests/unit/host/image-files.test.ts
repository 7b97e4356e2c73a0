import { deflateSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { encodePng } from '#shared/bake/png';
import { InputError } from '#shared/input-error';
import { imageOfBytes } from '../../../electron/host/import/image-finder';
import { rasteriseSvg } from '../../../electron/host/svg';
import { readFrameFolder } from '../../../electron/host/frame-folder';
import { readImage } from '../../../electron/host/textures';
import { imageOf, pixelAt } from '../../support/images';
import { byBytes } from '../../support/mutations';
import { withstands } from '../../support/withstands';
import { expectNear } from '../../support/numbers';
import { jpegOf, losslessWebpOf } from '../support/encoders';
import { onePixelPng, pngHeader, pngOfChunks } from '../support/pngs';
import { tempFolder } from '../../support/temp-folder';

const COLORS = { r: [255, 0, 0, 255], g: [0, 255, 0, 255], b: [0, 0, 255, 255], w: [255, 255, 255, 255] };
/** Red and green above blue and white. */
const QUARTERS = imageOf(64, 32, (column, row) => COLORS[['rg', 'bw'][row >> 4][column >> 5]]);
const SOFT = imageOf(5, 3, (column, row) => [50 * column, 100 * row, 7, 10 + 60 * column]);

const read = (bytes, name = 'art.png') => readImage(tempFolder().write(name, bytes));
const svgOf = (body) =>
  Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 80 2">${body}</svg>`);
let jpeg, webp;

beforeAll(async () => {
  jpeg = await jpegOf(QUARTERS);
  webp = await losslessWebpOf(SOFT);
});

/** An EXIF block whose only entry is the orientation, straight after the start marker. */
const withOrientation = (orientation) =>
  Buffer.concat([
    jpeg.subarray(0, 2),
    Buffer.from(
      `ffe100224578696600004d4d002a0000000800010112000300000001000${orientation}000000000000`,
      'hex',
    ),
    jpeg.subarray(2),
  ]);

describe('an image is read by its content, whatever it is called', () => {
  test('lossless WebP keeps every byte, with straight alpha', async () => {
    expect(await read(webp)).toEqual(SOFT);
  });

  // The corners as EXIF 2.3 places them: top left, top right, bottom left, bottom right.
  test.each([
    [1, 'rgbw'],
    [2, 'grwb'],
    [3, 'wbgr'],
    [4, 'bwrg'],
    [5, 'rbgw'],
    [6, 'brwg'],
    [7, 'wgbr'],
    [8, 'gwrb'],
  ])('a JPEG of orientation %i is upright', async (orientation, corners) => {
    const { width, height, data } = await read(withOrientation(orientation));
    expect([width, height]).toEqual(orientation < 5 ? [64, 32] : [32, 64]);
    for (const [index, color] of [...corners].entries()) {
      const pixel = pixelAt(data, width, index % 2 ? width - 1 : 0, index >> 1 ? height - 1 : 0);
      expectNear(pixel, COLORS[color], 4); // JPEG rounds on the way to YCbCr and back
    }
  });
});

describe('a file that cannot be used is refused with the reason', () => {
  test.each([
    ['JPEG', () => jpeg.subarray(0, -20)],
    ['JPEG', () => jpeg.subarray(0, 30)],
    ['WebP', () => webp.subarray(0, -20)],
  ])('%s cut short, and the next file is read all the same', async (title, bytes) => {
    await expect(read(bytes())).rejects.toThrow(`the ${title} image is damaged or cut short`);
    expect(await read(jpeg)).toMatchObject({ width: 64 });
    expect(await read(webp)).toMatchObject({ width: 5 });
  });

  test('a size past the limit, from the header alone', async () => {
    const hugeJpeg = Buffer.from(jpeg);
    hugeJpeg.writeUInt16BE(60_000, hugeJpeg.indexOf('ffc2', 0, 'hex') + 5);
    await expect(read(hugeJpeg)).rejects.toThrow('64×60000 pixels');
    const hugeWebp = Buffer.from(webp);
    hugeWebp.writeUInt32LE(0x0fffffff, 21);
    await expect(read(hugeWebp)).rejects.toThrow('16384×16384 pixels');
  });

  test('a JPEG whose size comes first is measured all the same', async () => {
    const at = jpeg.indexOf('ffc2', 0, 'hex');
    const end = at + 2 + jpeg.readUInt16BE(at + 2);
    const moved = Buffer.concat([
      jpeg.subarray(0, 2),
      jpeg.subarray(at, end),
      jpeg.subarray(2, at),
      jpeg.subarray(end),
    ]);
    expect(await read(moved)).toMatchObject({ width: 64, height: 32 });
    moved.writeUInt16BE(60_000, 7);
    await expect(read(moved)).rejects.toThrow('64×60000 pixels');
  });

  test('a PNG must unpack to the size that its first header gives', async () => {
    const png = (headers, length) => pngOfChunks(...headers, ['IDAT', deflateSync(Buffer.alloc(length))]);
    expect(await read(png([pngHeader(1, 1, 1)], 5))).toMatchObject({ width: 1 });
    await expect(read(png([pngHeader(1, 1), pngHeader(9000, 1)], 1 + 4 * 9000))).rejects.toThrow('damaged');
    await expect(read(png([pngHeader(1, 1, 1)], 1e6))).rejects.toMatchObject({
      cause: { cause: { message: 'It holds far more than its rows' } },
    });
    // One row of nine pixels is one filter's byte and the pixels, or four passes with a byte each.
    for (const [interlace, length] of [
      [0, 1 + 36],
      [1, 4 + 36],
    ]) {
      const header = pngHeader(9, 1, interlace);
      expect((await read(png([header], length))).data).toEqual(new Uint8Array(36));
      await expect(read(png([header], length - 1))).rejects.toThrow('damaged or cut short');
    }
  });

  test('but a PNG whose writer botched the checksum of its rows is read, as in a browser', async () => {
    const packed = deflateSync(Buffer.of(0, 10, 20, 30, 40));
    const png = (data) => pngOfChunks(pngHeader(1, 1), ['IDAT', data]);
    expect([...(await read(png(packed.fill(0, packed.length - 4)))).data]).toEqual([10, 20, 30, 40]);
    await expect(read(png(packed.fill(0, 0, 2)))).rejects.toThrow('damaged');
  });

  test('an SVG that asks for endless work or memory, and the next is drawn all the same', async () => {
    const endless = svgOf(
      '<filter id="f"><feTurbulence numOctaves="1000000"/></filter><rect width="80" height="2" filter="url(#f)"/>',
    );
    await expect(rasteriseSvg(endless, 0.05)).rejects.toThrow('more than the limit of 0.05 s');
    // Its picture lies on a layer of 2 GiB.
    const vast = svgOf(
      '<pattern id="p" width="3600" height="3600" patternUnits="userSpaceOnUse"><rect width="1" height="1"/></pattern><rect width="80" height="2" fill="url(#p)"/>',
    );
    await expect(rasteriseSvg(vast)).rejects.toThrow('more than the limit of 512 MiB');
    expect(await read(gzipSync(svgOf('')), 'art.svg')).toMatchObject({ width: 512 });
  });
});

describe('a folder of frames', () => {
  test('plays 2 before 10, and leaves out what is hidden or no image', async () => {
    const folder = tempFolder();
    for (const number of [10, 2, 1]) folder.write(`run/run ${number}.png`, onePixelPng([number, 0, 0, 255]));
    for (const other of ['notes.txt', '._run 1.png', 'old.png/0.png']) folder.write(`run/${other}`, '');
    const { frames, animations, files } = await readFrameFolder(folder.path('run'));
    expect(frames.map(({ name, image }) => [name, image.data[0]])).toEqual([
      ['run 1', 1],
      ['run 2', 2],
      ['run 10', 10],
    ]);
    expect(animations).toEqual([{ name: 'run', frames: [0, 1, 2] }]);
    expect(files).toEqual([1, 2, 10].map((number) => folder.path(`run/run ${number}.png`)));
  });

  test('keeps the extensions where only they tell two frames apart', async () => {
    const folder = tempFolder();
    folder.write('1.jpg', jpeg);
    folder.write('1.webp', webp);
    expect((await readFrameFolder(folder.root)).frames.map(({ name }) => name)).toEqual(['1.jpg', '1.webp']);
  });

  test('names the frame that is damaged, and says when there is none', async () => {
    const folder = tempFolder();
    await expect(readFrameFolder(folder.root)).rejects.toThrow('there is no image in this folder');
    folder.write('3.png', 'text');
    const error = await readFrameFolder(folder.root).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toContain('3.png: this is not a PNG');
  });
});

/** Two grey pixels, as TIFF 6.0 lays them out: the header, the pixels, and a directory of tags with one short each. */
function tiffOf() {
  const tags = Object.entries({ 256: 2, 257: 1, 258: 8, 259: 1, 262: 1, 273: 8, 277: 1, 278: 1, 279: 2 });
  const entries = tags.flatMap(([tag, value]) => [Number(tag), 3, 1, 0, value, 0]);
  return Buffer.from(Uint16Array.of(0x4949, 42, 10, 0, 0xff00, tags.length, ...entries, 0, 0).buffer);
}

test.each([
  ['PNG', 100, () => encodePng(SOFT)],
  ['JPEG', 20, () => jpeg],
  ['WebP', 20, () => webp],
  ['TIFF', 200, tiffOf],
  ['SVG', 20, () => svgOf('<circle cx="4" cy="1" r="3.5" fill="#f80"/>')],
])('a mutated %s gives pixels, or is refused', (_, runs, original) =>
  withstands(
    fc.oneof(
      { arbitrary: byBytes(original()), weight: 5 },
      { arbitrary: fc.constant(Buffer.from(original())), weight: 1 },
    ),
    runs,
    async (bytes) => {
      const { width, height, data } = (await imageOfBytes(bytes, 'art')).image;
      expect(data.length).toBe(4 * width * height);
    },
  ),
);
