import { getFloat16, setFloat16 } from '@petamoriken/float16';
import { expect, test } from 'vitest';
import { premultipliedHalves } from '#shared/engine/gpu/half-floats';
import { halfToFloatTable } from '#shared/engine/gpu/half-table';

const view = new DataView(new ArrayBuffer(2));

test('a 16-bit float reads as the float16 package reads it, or as past its range if it is not finite', () => {
  const wrong = [...halfToFloatTable().entries()].filter(([bits, value]) => {
    view.setUint16(0, bits);
    const exact = getFloat16(view, 0);
    if (Number.isFinite(exact)) return !Object.is(value, exact);
    // Whatever its sign, NaN is the brightest light, as it is to the shaders.
    return !Number.isFinite(value) || (exact === -Infinity ? -value : value) < 2 ** 16;
  });
  expect(wrong).toEqual([]);
});

test('every byte at every alpha becomes the nearest 16-bit float', () => {
  const pairs = Array.from({ length: 2 ** 16 }, (_, pair) => [pair & 255, pair >> 8]);
  const halves = premultipliedHalves(
    Uint8Array.from(pairs.flatMap(([red, alpha]) => [red, 0, 0, alpha])),
    'srgb',
  );
  const wrong = pairs.filter(([red, alpha], pixel) => {
    setFloat16(view, 0, (red * alpha) / 255 ** 2);
    return halves[4 * pixel] !== view.getUint16(0);
  });
  expect(wrong).toEqual([]);
});
