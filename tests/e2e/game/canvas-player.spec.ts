import { expect } from '@playwright/test';
import { expectNothingHeld } from './count-resources';
import { RENDERERS, test } from './installed-game';
import { expectMorph, openProbe, probeColorAt } from './open-probe';

test.use({ viewport: { width: 480, height: 320 }, deviceScaleFactor: 2 });

for (const [renderer, kind] of RENDERERS) {
  test(`with ${renderer}, the canvas player is sharp and clear, and rests when it can`, async ({
    page,
    game,
  }) => {
    const { complaints, call } = await openProbe(page, game);
    const { pixels, lit, morphed, ...seen } = await call('canvas', kind);
    expectMorph(morphed);
    expect(seen).toEqual({
      kind,
      states: {
        untouched: { size: [192, 192], plays: true, draws: true },
        resized: { size: [100, 60], plays: true, draws: true },
        hidden: { size: [100, 60], plays: false, draws: false },
        shown: { size: [100, 60], plays: true, draws: true },
        paused: { size: [100, 60], plays: false, draws: false },
      },
    });
    // The block is 80 × 40 device pixels, about the middle.
    const at = (x, y) => probeColorAt(pixels, x, y);
    expect([at(56, 76), at(135, 115)]).toEqual(Array(2).fill([255, 128, 64, 255]));
    expect([at(55, 76), at(56, 75), at(136, 115), at(135, 116)]).toEqual(Array(4).fill([0, 0, 0, 0]));
    // Two lights of 51 add to the block, and beside it cover as much of the page as they are bright.
    expect([130, 150].map((x) => probeColorAt(lit, x, 96))).toEqual([
      [255, 230, 166, 255],
      [0, 255, 255, 102],
    ]);
    await expectNothingHeld(page);
    expect(complaints).toEqual([]);
  });
}
