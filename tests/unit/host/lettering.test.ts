import { describe, expect, test } from 'vitest';
import { TEXT_EM_PX } from '#shared/image';
import { drawText } from '../../../electron/host/textures';
import { pixelAt } from '../../support/images';
import { isBlank } from '../support/pixels';

describe('lettering', () => {
  // Inter's capitals are 1490 of its 2048 units high. The image has a margin of 2 px.
  const capitalPx = (TEXT_EM_PX * 1490) / 2048;

  test('has the height of its font, and lines 1.2 em apart', async () => {
    expect((await drawText('H')).height).toBe(Math.ceil(capitalPx) + 4);
    expect((await drawText('H\n\nH')).height).toBe(Math.ceil(capitalPx + 2.4 * TEXT_EM_PX) + 4);
  });

  test('centres its lines on each other', async () => {
    const { width, data } = await drawText('I\nHHH');
    expect(
      [2, Math.floor(width / 2), width - 3].map((column) => pixelAt(data, width, column, 30)[3]),
    ).toEqual([0, 255, 0]);
  });

  test('has accents, whether or not they are written as one character', async () => {
    const composed = await drawText('\u00c9');
    expect(composed.height).toBeGreaterThan(capitalPx + 15);
    expect(await drawText('E\u0301')).toEqual(composed);
    expect(isBlank(await drawText('Żółć Ωμέγα Искра'))).toBe(false);
  });

  test('draws markup as the characters that it is', async () => {
    const widthOf = async (text) => (await drawText(text)).width;
    expect(await widthOf('&amp;')).toBeGreaterThan(3 * (await widthOf('&')));
    expect(await widthOf('</text><text>')).toBeGreaterThan(2 * (await widthOf('text')));
  });

  test('names the characters that the font lacks', async () => {
    await expect(drawText('a火b🔥火\u0007')).rejects.toThrow(
      'the font has no "火" (U+706B), "🔥" (U+1F525), "\\u0007" (U+0007)',
    );
    await expect(drawText('\u200d')).rejects.toThrow('no visible character');
  });
});
