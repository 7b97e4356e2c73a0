import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { pixelAt } from '../../support/images';
import { levelsApart } from '../support/pixels';
import { openPage } from '../support/site';
import { countResources } from './count-resources';
import { NO_EVAL } from './installed-game';
import { SIDE_PX } from './probe-effects';

export const pixelsIn = (base64) => Buffer.from(base64, 'base64');

export const probeColorAt = (base64, x, y) => pixelAt(pixelsIn(base64), SIDE_PX, x, y);

/** Opens `probe-page.js`. Gives its complaints, and the means to call what it offers. */
export async function openProbe(page: Page, game: string) {
  await countResources(page);
  const complaints = await openPage(page, join(game, 'dist'), 'probe.html', NO_EVAL);
  const call = (name, ...args) =>
    page.evaluate(([key, rest]) => globalThis.probe[key](...rest), [name, args]);
  return { complaints, call };
}

/** The probe's four shots of a morph: the block, twice the mean of it and the light, and the block again. */
export function expectMorph(shots) {
  const block = { width: 80, color: [255, 128, 64] };
  const halfWay = { width: 60, color: [255 / 2, (128 + 51) / 2, (64 + 51) / 2] };
  [block, halfWay, halfWay, block].forEach(({ width, color }, index) => {
    const [red, green, blue, alpha] = probeColorAt(shots[index], 96, 96);
    const onBlack = [red, green, blue].map((level) => (level * alpha) / 255);
    expect(levelsApart(onBlack, color), `shot ${index}`).toBeLessThan(2);
    expect(pixelsIn(shots[index]).filter((level, at) => at % 4 === 0 && level > 0)).toHaveLength(width * 40);
  });
}
