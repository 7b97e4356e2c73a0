import { crc32 } from 'node:zlib';
import { encode } from 'fast-png';

export const onePixelPng = (rgba: number[]) => encode({ width: 1, height: 1, data: Uint8Array.from(rgba) });

/** An opaque pixel, which `redsOf` tells from the others by its red. */
export const redPng = (red = 255) => onePixelPng([red, 0, 0, 255]);

export const redsOf = ({ frames }) => frames.map(({ image }) => image.data[0]);

/** The data of an atlas whose named frames are each the first pixel of the page `image`. */
export const onePixelAtlas = (image, ...names) =>
  JSON.stringify({
    frames: Object.fromEntries(names.map((name) => [name, { frame: { x: 0, y: 0, w: 1, h: 1 } }])),
    meta: { image },
  });

const words = (...values) => Buffer.from(Uint32Array.from(values).buffer).swap32();

/** The chunk that gives the size of an image of 8-bit RGBA. */
export const pngHeader = (width, height, interlace = 0) => [
  'IHDR',
  Buffer.concat([words(width, height), Buffer.of(8, 6, 0, 0, interlace)]),
];

/** A file of any chunks, each a type and its data. */
export const pngOfChunks = (...chunks) =>
  Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    ...[...chunks, ['IEND', Buffer.of()]].flatMap(([type, data]) => {
      const body = Buffer.concat([Buffer.from(type), data]);
      return [words(data.length), body, words(crc32(body))];
    }),
  ]);
