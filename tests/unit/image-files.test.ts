import { beforeAll, describe, expect, test } from 'vitest';
import { InputError } from '#shared/input-error';
import { readFrameFolder } from '../../electron/host/frame-folder';
import { readImage } from '../../electron/host/textures';
import { imageOf, pixelAt } from '../support/images';
import { expectNear } from '../support/numbers';
import { jpegOf, losslessWebpOf } from './support/encoders';
import { onePixelPng, tempFolder } from './support/temp-folder';

const COLORS = { r: [255, 0, 0, 255], g: [0, 255, 0, 255], b: [0, 0, 255, 255], w: [255, 255, 255, 255] };
/** Red and green above blue and white. */
const QUARTERS = imageOf(64, 32, (column, row) => COLORS[['rg', 'bw'][row >> 4][column >> 5]]);
const SOFT = imageOf(5, 3, (column, row) => [50 * column, 100 * row, 7, 10 + 60 * column]);

const read = (bytes, name = 'art.png') => readImage(tempFolder().write(name, bytes));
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
