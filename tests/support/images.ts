/** `colorAt` gives four bytes for a column and a row. */
export function imageOf(width, height, colorAt) {
  const pixels = Array.from({ length: width * height }, (_, at) =>
    colorAt(at % width, Math.floor(at / width)),
  );
  return { width, height, data: Uint8Array.from(pixels.flat()) };
}

export const WHITE_SQUARE = imageOf(4, 4, () => [255, 255, 255, 255]);

export const pixelAt = (data, width, column, row) => [
  ...data.subarray((row * width + column) * 4).subarray(0, 4),
];

/** The colours, from 0 to 255, of a straight-alpha image laid over an opaque background. */
export const laidOver = ({ data }, background) =>
  [...data].flatMap((value, at) => {
    const alpha = data[at | 3] / 255;
    return at % 4 === 3 ? [] : [value * alpha + background[at % 4] * (1 - alpha)];
  });
