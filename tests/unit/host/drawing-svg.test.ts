import { describe, expect, test } from 'vitest';
import { readImage } from '../../../electron/host/textures';
import { pixelAt } from '../../support/images';
import { isBlank } from '../support/pixels';
import { redPng } from '../support/pngs';
import { svgOf } from '../support/svg';
import { tempFolder } from '../../support/temp-folder';

describe('an SVG file', () => {
  const draw = (svg, folder = tempFolder()) => readImage(folder.write('art.SVG', svg));

  test('is drawn with its longer side at 512 pixels, in straight alpha', async () => {
    const image = await draw(svgOf('<rect width="5" height="10" fill="red" opacity="0.2"/>'));
    expect([image.width, image.height]).toEqual([512, 256]);
    expect(pixelAt(image.data, 512, 127, 100)).toEqual([255, 0, 0, 51]);
    expect(pixelAt(image.data, 512, 128, 100)[3]).toBe(0);
    expect(await draw(svgOf('', 'width="100000" height="400000"'))).toMatchObject({
      width: 128,
      height: 512,
    });
  });

  test('has the bundled font whichever it asks for', async () => {
    const lettered = (family) => draw(svgOf(`<text y="8" font-size="8" font-family="${family}">Hi</text>`));
    const image = await lettered('DejaVu Sans');
    expect(isBlank(image)).toBe(false);
    expect(Buffer.compare(image.data, (await lettered('monospace')).data)).toBe(0);
  });

  test('shows an image that it holds, but none that it only names', async () => {
    const folder = tempFolder();
    const png = redPng();
    const showing = (href) => draw(svgOf(`<image width="20" height="10" xlink:href="${href}"/>`), folder);
    expect(isBlank(await showing(`data:image/png;base64,${Buffer.from(png).toString('base64')}`))).toBe(
      false,
    );
    for (const href of [folder.write('beside.png', png), 'beside.png'])
      expect(isBlank(await showing(href))).toBe(true);
  });

  test.each(['', 'not xml', '<svg', '<html/>', svgOf('', 'width="0" height="0"')])(
    'is refused by name if it is %j',
    async (svg) => {
      await expect(draw(svg)).rejects.toThrow(/art\.SVG: this SVG image cannot be drawn/);
      expect((await draw(svgOf(''))).width).toBe(512);
    },
  );
});
