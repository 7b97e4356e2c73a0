import { expect, test } from 'vitest';
import { toStraightAlpha } from '#shared/bake/picture';
import { onEachBackend, spritesOf } from '../support/backends';
import {
  bornAt,
  effectOf,
  flow,
  from,
  launch,
  life,
  node,
  once,
  spray,
  system,
  tint,
} from '../support/effects';
import { imageOf, laidOver, pixelAt, WHITE_SQUARE } from '../support/images';
import { expectNear, HALF_FLOAT, range } from '../support/numbers';

const SIZE = [32, 32];
const [RED, GREEN, BLUE, WHITE, CLEAR] = [
  [1, 0, 0, 1],
  [0, 1, 0, 1],
  [0, 0, 1, 1],
  [1, 1, 1, 1],
  [0, 0, 0, 0],
];
const bytes = (color) => color.map((part) => part * 255);

const textured = (systems, image, grid = {}) => [
  effectOf(
    [systems].flat().map((each) => ({ ...each, sprite: { texture: 'image', ...each.sprite } })),
    { textures: { image: { file: 'image.png', ...grid } } },
  ),
  { images: new Map([['image.png', image]]) },
];

onEachBackend(({ draw, play, pictureOf, swap }) => {
  const drawWith = (systems, image, view = {}, grid = {}) => {
    const [effect, options] = textured(systems, image, grid);
    return draw(effect, view, options);
  };
  const square = (id, color, blend) => system(tint(color), { id, blend, sprite: { size: 8 } });
  const middle = (pixels) => pixelAt(pixels, 32, 16, 16);

  test.each([
    ['normal', (source, backdrop) => source * 0.5 + backdrop * 0.5],
    ['add', (source, backdrop) => source * 0.5 + backdrop],
    ['screen', (source, backdrop) => 1 - (1 - source * 0.5) * (1 - backdrop)],
    ['multiply', (source, backdrop) => backdrop * (source * 0.5 + 0.5)],
  ])('%s blends by its formula', async (blend, formula) => {
    const [source, background] = [
      [0.9, 0.5, 0.1, 0.5],
      [0.2, 0.4, 0.8, 1],
    ];
    const pixels = await drawWith(square('main', source, blend), WHITE_SQUARE, { background });
    expectNear(middle(pixels), [...range(3, (at) => formula(source[at], background[at])), 1], HALF_FLOAT);
    expectNear(pixelAt(pixels, 32, 0, 0), background, HALF_FLOAT);
  });

  test('a sprite covers exactly its size, with x to the right and y down', async () => {
    const pixels = await drawWith(system(bornAt([6, -9]), { sprite: { size: [6, 4] } }), WHITE_SQUARE);
    const covered = range(32 * 32).filter((pixel) => pixels[pixel * 4 + 3] > 0);
    expect(covered).toEqual([5, 6, 7, 8].flatMap((row) => range(6, (column) => row * 32 + 19 + column)));
  });

  test('a texture is drawn upright at its own size, and a positive angle turns it clockwise', async () => {
    const image = imageOf(2, 2, (column, row) => bytes([RED, GREEN, BLUE, WHITE][row * 2 + column]));
    const corners = (pixels) =>
      [15, 16].flatMap((row) => [15, 16].flatMap((at) => pixelAt(pixels, 32, at, row)));
    expectNear(corners(await drawWith(system(), image)), [RED, GREEN, BLUE, WHITE].flat(), 0.01);
    const turned = system({ turn: node('output.initRotation', { rot: Math.PI / 2 }) });
    expectNear(corners(await drawWith(turned, image)), [BLUE, RED, WHITE, GREEN].flat(), 0.01);
  });

  test('the view pans and zooms', async () => {
    const view = { center: [100, 50], scale: 2 };
    const pixels = await drawWith(system(bornAt([104, 50]), { sprite: { size: 2 } }), WHITE_SQUARE, view);
    expect(range(32).filter((column) => pixelAt(pixels, 32, column, 16)[3] > 0)).toEqual([22, 23, 24, 25]);
  });

  test('systems draw in file order, and older particles first', async () => {
    expectNear(middle(await drawWith([square('a', RED), square('b', BLUE)], WHITE_SQUARE)), BLUE, HALF_FLOAT);
    const aging = {
      ...life(1),
      fade: node('gen.colorOverLife', { from: GREEN, to: RED }),
      ...tint(from('fade.out')),
    };
    const [effect, options] = textured(system(aging, { emitter: flow(60) }), WHITE_SQUARE);
    expectNear(middle(await pictureOf(await play(effect, 50, options))), GREEN, HALF_FLOAT);
  });

  test.each([
    [undefined, 0],
    ['newest', 0],
    ['oldest', 0.75],
  ])('with %s on top, the particle aged %f s covers the others', async (onTop, ageSec) => {
    const nodes = {
      ...life(1),
      age: node('gen.colorOverLife', { from: '#000000', to: '#ff0000' }),
      ...tint(from('age.out')),
    };
    const [effect, options] = textured(system(nodes, { onTop, emitter: flow(4) }), WHITE_SQUARE);
    // Some have died by then, and others have been compacted away.
    const pixels = await pictureOf(await play(effect, 300, options));
    expectNear(middle(pixels), [ageSec, 0, 0, 1], HALF_FLOAT);
  });

  test('the dead are not drawn, and a broken colour spoils nothing', async () => {
    const broken = { nan: node('math.div', { a: CLEAR, b: 0 }), ...tint(from('nan.out')) };
    const systems = [
      square('a', GREEN),
      system({ ...life(0.01), ...tint(RED) }),
      system(broken, { id: 'nan' }),
    ];
    expectNear(middle(await drawWith(systems, WHITE_SQUARE)), GREEN, HALF_FLOAT);
  });

  test('a white particle at alpha 0.5 is straight (255, 255, 255, 128)', async () => {
    const pixels = await drawWith(square('main', '#ffffff80'), WHITE_SQUARE);
    expectNear(middle(toStraightAlpha(pixels, SIZE).data), [255, 255, 255, 128], 1);
  });

  test('soft edges keep their colour, however faint', async () => {
    const { data } = toStraightAlpha(await draw(system(tint('#ff8020'), { sprite: { size: 30 } })), SIZE);
    const visible = range(32 * 32, (pixel) => pixelAt(data, 1, 0, pixel)).filter(
      ([, , , alpha]) => alpha > 0,
    );
    expect(Math.min(...visible.map(([, , , alpha]) => alpha))).toBeLessThan(4);
    for (const pixel of visible) expectNear(pixel.slice(0, 3), [255, 128, 32], 1);
  });

  test("a texture's invisible colour does not tint its edge", async () => {
    const image = imageOf(2, 1, (column) => (column === 0 ? [255, 128, 0, 255] : [0, 0, 255, 0]));
    const pixels = await drawWith(system({}, { sprite: { size: 32 } }), image);
    expectNear(middle(toStraightAlpha(pixels, SIZE).data), [255, 128, 0, 255 * (0.5 - 1 / 32)], 1.5);
  });

  test.each([
    ['normal', [0.3, 0.6, 0.9]],
    ['add', [0, 0, 0]],
    ['screen', [0, 0, 0]],
  ])('a transparent %s picture laid over %j equals one rendered on it', async (blend, background) => {
    const colors = {
      roll: node('gen.randomRange', { min: 0.2, max: 1.3 }),
      shade: node('math.mul', { a: from('roll.out'), b: [1.5, 0.6, 0.2, 0.5] }),
      ...tint(from('shade.out')),
    };
    const cloud = system({ ...spray(600), ...colors }, { blend, emitter: once(30), sprite: { size: 14 } });
    const transparent = toStraightAlpha(await draw(cloud), SIZE);
    const rendered = toStraightAlpha(await draw(cloud, { background: [...background, 1] }), SIZE);
    expectNear(laidOver(transparent, bytes(background)), laidOver(rendered, [0, 0, 0]), 2);
  });

  test('a grey multiply layer darkens whatever its transparent picture is laid over', async () => {
    const pixels = await drawWith(square('main', [0.25, 0.25, 0.25, 1], 'multiply'), WHITE_SQUARE);
    expectNear(middle(pixels), [0, 0, 0, 0.75], HALF_FLOAT);
  });

  test('a colour edit shows on a paused frame', async () => {
    const [before, options] = textured(square('main', RED), WHITE_SQUARE);
    const player = await play(before, 5, options);
    void swap(player, textured(square('main', GREEN), WHITE_SQUARE)[0], options.images);
    expectNear(middle(await pictureOf(player)), GREEN, HALF_FLOAT);
  });

  test('a particle is not drawn before the instant of its birth', async () => {
    const player = await play(system(launch([600, 0]), { emitter: flow(240) }), 1);
    expect((await spritesOf(player, 0.4)).map(({ color }) => color[3])).toEqual([1, 1, 0, 0]);
  });

  test.each([
    ['loop', range(40, (step) => Math.floor((step + 1) / 5) % 4)],
    ['hold', range(40, (step) => Math.min(Math.floor((step + 1) / 5), 3))],
    ['stretch', range(39, (step) => Math.floor((step + 1) / 10))],
  ])('%s plays the frames of a sheet in time', async (mode, expected) => {
    const sprite = { play: mode, fps: 12 };
    const nodes = life(mode === 'stretch' ? 2 / 3 : 100);
    const [effect, options] = textured(system(nodes, { sprite }), WHITE_SQUARE, { columns: 2, rows: 2 });
    const player = await play(effect, 0, options);
    const frames = [];
    while (frames.length < expected.length) {
      player.advance(1);
      frames.push((await spritesOf(player))[0].frame);
    }
    expect(frames).toEqual(expected);
  });

  test('an enlarged frame shows nothing of its neighbours', async () => {
    const image = imageOf(4, 4, (column, row) => bytes(column < 2 && row >= 2 ? GREEN : RED));
    const third = system({}, { sprite: { size: 32, fps: 120 } });
    const pixels = await drawWith(third, image, {}, { columns: 2, rows: 2 });
    expectNear(pixels, range(32 * 32, () => GREEN).flat(), 0.01);
  });
});
