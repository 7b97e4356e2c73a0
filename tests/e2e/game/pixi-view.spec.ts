import { join } from 'node:path';
import { expect } from '@playwright/test';
import { levelsApart, readPng } from '../support/pixels';
import { RENDERERS, test } from './installed-game';
import { LAMPS, lampsByMaths } from './lamps';
import { expectMorph, openProbe, pixelsIn } from './open-probe';
import { PICTURES, PROBES, SIDE_PX } from './probe-effects';

function pixelsApart(a, b, levels = 2) {
  const pixels = new Set();
  for (let at = 0; at < a.length; at++) if (Math.abs(a[at] - b[at]) > levels) pixels.add(at >> 2);
  return pixels.size;
}

test.use({ viewport: { width: 480, height: 320 } });

for (const [renderer, kind] of RENDERERS) {
  test(`with ${renderer}, a view shows what the command renders, as a part of the scene`, async ({
    page,
    game,
  }) => {
    const { complaints, call } = await openProbe(page, game);
    expect(await call('start', renderer, ['explosion', ...Object.keys(PROBES)])).toEqual({
      renderer,
      kind,
    });

    const expectPictures = async (pictures) => {
      for (const { name, steps, background, levels, strays = 0 } of pictures) {
        const drawn = pixelsIn(await call('picture', name, steps, background));
        expect(
          levelsApart(
            drawn,
            drawn.map((_, at) => drawn[at % 4]),
          ),
          `${name} shows`,
        ).toBeGreaterThan(100);
        expect
          .soft(pixelsApart(drawn, readPng(join(game, `${name}.png`)).data, levels), name)
          .toBeLessThanOrEqual(strays * SIDE_PX ** 2);
      }
    };
    await expectPictures(PICTURES);

    for (const { name, expected, without, ...ways } of await call('scenes')) {
      expect(pixelsApart(pixelsIn(without), pixelsIn(expected)), `${name} shows a block`).toBeGreaterThan(
        500,
      );
      // A pixel whose centre lies on a slanting edge may fall on either side.
      for (const [way, drawn] of Object.entries(ways))
        expect
          .soft(pixelsApart(pixelsIn(drawn), pixelsIn(expected)), `${name}, ${way}`)
          .toBeLessThanOrEqual(4);
    }

    // The coin's point (4, 0) is (10, 4) in its parent, (70, 32) on the stage, and so (20, 11) in the view.
    const { position, afterwards, time } = await call('follow');
    expect(position).toEqual([expect.closeTo(20), expect.closeTo(11)]);
    expect(afterwards).toEqual(position);
    expect(time).toBeCloseTo(0.02, 5);

    expect(await call('passes', 'block')).toEqual([1, 1]);

    // A few glows reach each pixel. Each is rounded to a level, and its blur is within a level of a Gaussian.
    const byMaths = lampsByMaths();
    for (const isBounded of [false, true]) {
      const { pixels, textures } = await call('lamps', LAMPS, isBounded);
      expect.soft(levelsApart(pixelsIn(pixels), byMaths), `lamps, bounded: ${isBounded}`).toBeLessThan(4);
      // One for the plates, with the halved copies of its glows.
      if (!isBounded) expect(textures).toBeLessThan(16);
    }

    expectMorph(await call('morph'));

    const { first, last } = await call('cycles', 1000, 3);
    expect(last).toEqual(first);
    expect(last.children).toBe(0);

    if (renderer === 'webgl') await call('loseContext');
    else expect(await call('loseDevice', 'explosion')).toBe(true);
    await expectPictures(PICTURES.slice(0, 1));
    expect(complaints).toEqual([]);
    expect(await call('stop')).toEqual([true, true, true]);
  });
}
