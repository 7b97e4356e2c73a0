import { describe, expect, test } from 'vitest';
import { frameSetOf } from '#shared/atlas/frame-set';
import { compileEffect } from '#shared/compiler/compile';
import { editCost } from '#shared/compiler/edit-cost';
import { removeNodes, setTextureOption } from '#shared/document/edits/graph';
import { removeSystem, setTexture } from '#shared/document/edits/systems';
import { withMasks } from '#shared/engine/masks';
import { TEXT_EM_PX } from '#shared/image';
import { drawText, readImage } from '../../electron/host/textures';
import { effectOf, programOf, system } from '../support/effects';
import { pixelAt, WHITE_SQUARE } from '../support/images';
import { range } from '../support/numbers';
import { shapeSystem } from '../support/shapes';
import { edited } from './support/editing';
import { setUpWindow } from './support/host-windows';
import { redPng } from './support/pngs';
import { tempFolder } from './support/temp-folder';

const textures = { a: { file: 'a.svg' }, b: { file: 'b.png' } };
const shaped = (...shape) => effectOf(shapeSystem(...shape), { textures });
const svgOf = (body, size = 'viewBox="0 0 20 10"') =>
  `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" ${size}>${body}</svg>`;
const isBlank = ({ data }) => data.every((byte, at) => at % 4 < 3 || byte === 0);

describe('editing a shape', () => {
  const corners = (count) =>
    range(count, (at) => [Math.cos, Math.sin].map((part) => 50 * part((at * 6) / count)));

  test.each([
    ['shape.polygon', { points: corners(3) }, { points: corners(256) }, 'uniform'],
    ['shape.spline', { points: corners(2) }, { points: corners(256), ends: 'closed' }, 'uniform'],
    ['shape.mask', { image: 'a' }, { image: 'b' }, 'rebind'],
    ['shape.text', { text: 'a' }, { text: '"); b' }, 'rebind'],
  ])('changes no code of %s', (kind, before, after, cost) => {
    expect(editCost(programOf(shaped(kind, {}, before)), programOf(shaped(kind, {}, after)))).toBe(cost);
  });

  test('does not read the pixels of its mask again', () => {
    let reads = 0;
    const image = new Proxy(WHITE_SQUARE, { get: (target, key) => (reads++, target[key]) });
    const bind = (width) =>
      withMasks(
        programOf(shaped('shape.mask', { width }, { image: 'a' })).systems[0],
        new Map([['a.svg', frameSetOf(image)]]),
      );
    const first = bind(100);
    expect(reads).toBeGreaterThan(0);
    reads = 0;
    expect(bind(150).table).toEqual(first.table);
    expect(reads).toBe(0);
  });

  test.each([
    ['shape.mask', {}, 'warning', /no image yet/],
    [
      'shape.polygon',
      {
        points: [
          [0, 0],
          [9, 9],
          [9, 0],
          [0, 9],
        ],
      },
      'warning',
      /sides cross/,
    ],
    ['shape.mask', { image: 'c' }, 'error', /unknown texture "c"/],
    ['shape.text', { text: 'a\n'.repeat(8) }, 'error', /200 characters in 8 lines/],
    ['shape.polygon', { points: corners(2) }, 'error', /3 to 256 points/],
    ['shape.spline', { points: corners(257) }, 'error', /2 to 256 points/],
    [
      'shape.spline',
      {
        points: [
          [0, 0],
          [1, '2'],
        ],
      },
      'error',
      /each \[x, y\]/,
    ],
  ])('reports bad options of %s (%#)', (kind, options, severity, message) => {
    expect(compileEffect(shaped(kind, {}, options)).diagnostics).toMatchObject([
      { severity, node: 'shape', message: expect.stringMatching(message) },
    ]);
  });
});

test('a system may have 16 masks', () => {
  const errorsWith = (count) => {
    const nodes = Object.fromEntries(range(count, (at) => [`word${at}`, { kind: 'shape.text' }]));
    return compileEffect(effectOf(system(nodes))).diagnostics.map(({ code }) => code);
  };
  expect([errorsWith(16), errorsWith(17)]).toEqual([[], ['limit']]);
});

describe("a mask's texture", () => {
  const effect = effectOf(
    [
      shapeSystem('shape.mask', {}, { image: 'a' }),
      { ...shapeSystem('shape.disc'), id: 'other', sprite: { texture: 'a' } },
    ],
    { textures: { a: textures.a } },
  );
  const texturesAfter = (...edits) => edited(effect, ...edits).textures;

  test('stays listed for as long as anything uses it', () => {
    const dropSprite = setTexture('other', undefined);
    for (const edit of [
      dropSprite,
      removeSystem('other'),
      removeSystem('main'),
      removeNodes('main', ['shape']),
    ]) {
      expect(texturesAfter(edit)).toEqual(effect.textures);
    }
    expect(texturesAfter(dropSprite, removeNodes('main', ['shape']))).toBeUndefined();
    expect(texturesAfter(dropSprite, removeSystem('main'))).toBeUndefined();
    expect(texturesAfter(dropSprite, setTextureOption('main', 'shape', 'image', 'art/b.png'))).toEqual({
      b: { file: 'art/b.png' },
    });
  });

  test('is still found after saving in another folder', async () => {
    const svg = svgOf('<rect width="20" height="10"/>');
    const { folder, host } = setUpWindow({ 'a.svg': svg, 'one.sparkloom': JSON.stringify(effect) });
    const { id, text } = await host.open('one.sparkloom');
    await host.saveAs(id, text, 'more/two.sparkloom');
    await host.closeDocument(id);
    expect(JSON.parse(folder.read('more/two.sparkloom')).textures.a.file).toBe('../a.svg');
    const copy = await host.open('more/two.sparkloom');
    expect(isBlank((await host.loadTexture(copy.id, '../a.svg')).frames[0].image)).toBe(false);
  });
});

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
