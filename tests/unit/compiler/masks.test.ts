import { describe, expect, test } from 'vitest';
import { frameSetOf } from '#shared/atlas/frame-set';
import { compileEffect } from '#shared/compiler/compile';
import { editCost } from '#shared/compiler/edit-cost';
import { removeNodes, setTextureOption } from '#shared/document/edits/graph';
import { removeSystem, setTexture } from '#shared/document/edits/systems';
import { withMasks } from '#shared/engine/masks';
import { effectOf, programOf, system } from '../../support/effects';
import { WHITE_SQUARE } from '../../support/images';
import { range } from '../../support/numbers';
import { shapeSystem } from '../../support/shapes';
import { edited } from '../support/editing';
import { setUpWindow } from '../support/host-windows';
import { isBlank } from '../support/pixels';
import { svgOf } from '../support/svg';

const textures = { a: { file: 'a.svg' }, b: { file: 'b.png' } };
const shaped = (...shape) => effectOf(shapeSystem(...shape), { textures });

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
