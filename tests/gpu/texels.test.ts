import { describe, expect, test } from 'vitest';
import { frameSetOf } from '#shared/atlas/frame-set';
import { benchOn, gpu } from '../support/backends';
import { bornAt, effectOf, node, programOf, system } from '../support/effects';
import { imageOf, WHITE_SQUARE } from '../support/images';
import { expectNear, HALF_FLOAT, range } from '../support/numbers';

const WIDTH = 666;

const strongOrFaint = (x) => (x % 2 ? 255 - (x % 7) : x % 5);
/** Each is kept in another format. Neighbours are far apart, so a sample that is out of place shows. */
const TEXELS = {
  white: (x) => [255, 255, 255, strongOrFaint(x)],
  grey: (x) => [...Array(3).fill((x * 37) % 256), strongOrFaint(x)],
  coloured: (x) => [255, x % 256, 40, strongOrFaint(x)],
};

const premultiplied = ([red, green, blue, alpha]) =>
  [red, green, blue, 255].map((byte) => (byte * alpha) / 255 ** 2);

const showing = (nodes, sprite = {}) =>
  effectOf(system(nodes, { sprite: { texture: 'image', ...sprite } }), {
    textures: { image: { file: 'image.png' } },
  });
const withImage = (image) => ({ images: new Map([['image.png', image]]) });

describe.skipIf(!gpu)('on the GPU', () => {
  const { draw, play } = benchOn(gpu);
  /** The top row of an image that is drawn at its own size. With one row it has no mipmaps, and no border. */
  const drawRow = async (texelAt, filter, { x = 0, width = WIDTH, rows = 2 } = {}) => {
    const image = withImage(imageOf(width, rows, texelAt));
    const pixels = await draw(showing(bornAt([x, 0]), { filter }), { size: [width, rows] }, image);
    return pixels.slice(0, 4 * width);
  };

  test.each(Object.entries(TEXELS))('an image that is %s is drawn texel for texel', async (_, texelAt) => {
    const expected = range(WIDTH, (x) => premultiplied(texelAt(x))).flat();
    expectNear(await drawRow(texelAt, 'linear'), expected, HALF_FLOAT);
  });

  test.each(Object.entries(TEXELS))(
    'nearest takes the right texel of a wide %s image',
    async (_, texelAt) => {
      const width = 3001;
      const expected = range(width, (x) => premultiplied(texelAt(x))).flat();
      // Half a pixel along, the middle of every pixel is on the border of two texels.
      expectNear(await drawRow(texelAt, 'nearest', { x: 0.5, width }), expected, HALF_FLOAT);
    },
  );

  test.each([1, 2])('an enlarged frame of %i rows keeps its colour up to its edges', async (rows) => {
    const [blue, red] = [
      [0, 0, 255, 255],
      [255, 0, 0, 255],
    ];
    const image = imageOf(6, rows, (x) => (x >> 1 === 1 ? red : blue));
    const effect = effectOf(
      system({}, { sprite: { texture: 'image', size: [16, 16], frames: ['1', '0', '2'], fps: 0 } }),
      {
        textures: { image: { file: 'image.png', columns: 3 } },
      },
    );
    const pixels = await draw(effect, { size: [16, 16] }, withImage(image));
    expectNear(pixels, range(256, () => [1, 0, 0, 1]).flat(), HALF_FLOAT);
  });

  test('a change to another kind of image shows the old one until its pipeline is ready', async () => {
    // No other test has compiled these for screen blending.
    const effect = showing({}, { size: 4 });
    effect.systems[0].blend = 'screen';
    const player = await play(effect, 1, withImage(WHITE_SQUARE));
    const target = gpu.createTarget(1, 1);
    const shown = () => (
      player.draw(target, { center: [0, 0], scale: 1, background: [0, 0, 0, 1] }),
      target.read()
    );
    const red = new Map([['image.png', frameSetOf(imageOf(2, 2, () => [255, 0, 0, 255]))]]);
    const swapped = player.swap(programOf(effect), red);
    expectNear(await shown(), [1, 1, 1, 1], HALF_FLOAT);
    await swapped;
    expectNear(await shown(), [1, 0, 0, 1], HALF_FLOAT);
    target.destroy();
  });

  test('a faint grey keeps its shade', async () => {
    const pixels = await drawRow((x) => [x % 256, x % 256, x % 256, 1 + (x % 3)], 'linear');
    expectNear(
      range(WIDTH, (x) => (255 * pixels[4 * x]) / pixels[4 * x + 3]),
      range(WIDTH, (x) => x % 256),
      0.5,
    );
  });

  test.each([
    ['a plain sprite', {}],
    ["a dissolve's rim", { melt: node('output.dissolve', { edgeWidth: 0.5, edgeColor: '#ff8000' }) }],
    [
      'a gradient map that is clamped',
      { map: node('output.gradientMap', {}, { gradient: [[0, [3, 1, 0.5, 1]]] }) },
    ],
  ])("a placement's tint multiplies %s once", async (_, nodes) => {
    const player = await play(showing(nodes, { size: 32 }), 1, withImage(WHITE_SQUARE));
    const target = gpu.createTarget(32, 32);
    const tinted = (tint) => {
      const layer = {
        ...player.systems[0].layer(1, player.travel, 0),
        placement: { matrix: [1, 0, 0, 1, 0, 0], tint },
      };
      gpu.draw(target, { center: [0, 0], scale: 1, background: [0, 0, 0, 0] }, [layer]);
      return target.read();
    };
    const plain = await tinted([1, 1, 1, 1]);
    expect(Math.max(...plain)).toBeGreaterThan(0.9);
    expectNear(
      await tinted([0.5, 1, 0.25, 0.5]),
      plain.map((value, at) => value * [0.25, 0.5, 0.125, 0.5][at % 4]),
      HALF_FLOAT,
    );
    target.destroy();
  });
});
