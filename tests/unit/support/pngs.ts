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
