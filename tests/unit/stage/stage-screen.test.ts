import { describe, expect, test } from 'vitest';
import { bufferSizePx, countShareOf, toWorldPx } from '#shared/stage/screen';

describe('the screen', () => {
  const screen = (width, height, pixelRatio = 1) => ({ sizeCssPx: [width, height], pixelRatio });

  test('gets a buffer as sharp as the display, up to 2.2 megapixels', () => {
    expect(bufferSizePx(screen(1920, 1080))).toEqual([1920, 1080]);
    expect(bufferSizePx(screen(800, 600, 2))).toEqual([1600, 1200]);
    expect(bufferSizePx(screen(1000, 800), 0.55)).toEqual([550, 440]);
    const [width, height] = bufferSizePx(screen(2560, 1440, 2));
    expect(width * height).toBeLessThanOrEqual(2_200_000);
    expect(width * height).toBeGreaterThan(2_195_000);
    expect(width / height).toBeCloseTo(16 / 9, 2);
  });

  test('gets particles by its area, down to 35%', () => {
    const shares = [screen(3840, 2160), screen(1280, 720), screen(1280, 360, 3), screen(300, 200)];
    expect(shares.map(countShareOf)).toEqual([1, 1, 0.5, 0.35]);
  });

  test('has the world around its middle, and shows most of it on a phone too', () => {
    expect(toWorldPx(screen(640, 360, 2), [640, 0])).toEqual([640, -360]);
    expect(toWorldPx(screen(400, 800), [400, 400])).toEqual([512, 0]);
  });
});
