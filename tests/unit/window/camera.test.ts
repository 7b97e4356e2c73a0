import { expect, test } from 'vitest';
import { atActualSize, dragged, fitted, toScreen, viewBox, zoomed } from '../../../renderer/preview/camera';

test('zooming the preview keeps the point under the pointer in place', () => {
  const camera = { centerWorldPx: [30, -10], zoom: 2 } as const;
  const under = dragged(camera, camera.centerWorldPx, [100, 60]);
  expect(toScreen(zoomed(camera, 4, [100, 60]), under)).toEqual([100, 60]);
});

test('zoom to fit centres a box, fills 85% of the tighter side, and stops at 4× for a point', () => {
  const surface = { sizeDevicePx: [1600, 400], pixelRatio: 2 };
  const camera = fitted({ left: 100, right: 500, top: -340, bottom: 0 }, surface);
  expect(camera).toEqual({ centerWorldPx: [300, -170], zoom: expect.closeTo(0.5) });
  expect(fitted({ left: 5, right: 5, top: 5, bottom: 5 }, surface).zoom).toBe(4);
});

test("1:1 puts the effect's pixels on the display's", () => {
  const camera = atActualSize(
    { centerWorldPx: [3.3, -8.2], zoom: 5 },
    { sizeDevicePx: [101, 60], pixelRatio: 2 },
  );
  expect(viewBox(camera, [50.5, 30])).toEqual({ left: -47, right: 54, top: -38, bottom: 22 });
});
