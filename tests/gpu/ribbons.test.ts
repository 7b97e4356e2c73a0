import { expect, test } from 'vitest';
import { RUNG_LAYOUT, RUNG_WORDS } from '#shared/compiler/ribbon-layout';
import { onEachBackend, spritesOf, stateOf } from '../support/backends';
import { bake, mostAlphaWithin } from '../support/baking';
import {
  effectOf,
  flow,
  from,
  launch,
  life,
  node,
  once,
  randomLife,
  spray,
  system,
  tint,
} from '../support/effects';
import { imageOf, pixelAt } from '../support/images';
import { expectNear, HALF_FLOAT, range } from '../support/numbers';

const RUNGS = 35;

/** Crisp, even and white, with no sprite, unless the arguments say otherwise. */
const ribbon = (inputs = {}, options = {}) => ({
  trail: node(
    'output.ribbon',
    { length: 0.5, softness: 0, ...inputs },
    { curve: [[0, 1]], gradient: ['#ffffff'], sprite: 'hidden', ...options },
  ),
});
const orbit = (radius, turnsPerSec) => ({
  mode: 'once',
  count: 1,
  space: 'local',
  path: 'circle',
  pathScale: radius / 100,
  pathSpeed: turnsPerSec,
});

/** Each ribbon's joints from the head to the tail. */
async function ribbonsOf(player, lag = 0) {
  const words = (await player.readRibbons(lag)).main;
  const { strideWords } = RUNG_LAYOUT;
  return range(words.length / strideWords / RUNGS, (index) =>
    range(RUNGS - 2, (joint) => {
      const at = (index * RUNGS + joint + 1) * strideWords;
      const [x, y] = words.subarray(at + RUNG_WORDS.center);
      return { x, y, width: 2 * words[at + RUNG_WORDS.halfWidth], alpha: words[at + RUNG_WORDS.color + 3] };
    }),
  );
}
const listOf = (joints, name) => joints.map((joint) => joint[name]);
const evenly = (first, last) => range(RUNGS - 2, (joint) => first + ((last - first) * joint) / 32);

onEachBackend(({ backend, play, pictureOf, swap, run }) => {
  const straight = (inputs, options, more = {}) =>
    system({ ...launch([120, 0]), ...ribbon(inputs, options), ...more });
  const xOf = async (player, lag) => listOf((await ribbonsOf(player, lag))[0], 'x');

  test.each([
    [1, 0, 0.5],
    [1, 0.5, 0.5],
    [7, 0.25, 0.5],
    [100, 0, 0.5],
    [100, 0.75, 0.5],
    [203, 0.3, 2.5],
    [2, 0.3, 2.5],
  ])('after %i steps less %f, a ribbon of %f s runs back from the particle', async (steps, lag, length) => {
    const head = 2 * (steps - lag);
    const player = await play(straight({ length }), steps);
    expectNear(await xOf(player, lag), evenly(head, Math.max(head - 120 * length, 0)), 0.002);
  });

  test('a ribbon of a flow starts where its particle was born, between two steps', async () => {
    const ribbons = await ribbonsOf(await play({ ...straight(), emitter: flow(47) }, 9));
    expectNear(
      ribbons.map(([head]) => head.x),
      range(7, (index) => 120 * (9 / 60 - (index + 1) / 47)),
      0.002,
    );
    expectNear(
      ribbons.map((joints) => joints.at(-1).x),
      range(7, () => 0),
      0.002,
    );
  });

  test('it follows a curve between the steps, and its head is on the sprite', async () => {
    // 18° a step: straight lines between the steps would sag by 1.2 px.
    const player = await play(
      system(ribbon({ length: 0.2 }, { space: 'world' }), { emitter: orbit(100, 3) }),
      50,
    );
    const [joints] = await ribbonsOf(player);
    expectNear(
      joints.map(({ x, y }) => Math.hypot(x, y)),
      evenly(100, 100),
      0.15,
    );
    const [[head]] = await ribbonsOf(player, 0.5);
    expectNear([head.x, head.y], (await spritesOf(player, 0.5))[0].center, 0.001);
  });

  test('in local space it moves and jumps with the emitter', async () => {
    const player = await play({ ...straight(), emitter: once(1, { space: 'local' }) }, 40);
    player.moveTo([0, 100]);
    player.advance(10);
    const [joints] = await ribbonsOf(player, 0.5);
    expectNear(listOf(joints, 'x'), evenly(99, 39), 0.002);
    expectNear(listOf(joints, 'y'), evenly(95, 95), 0.002);
    player.jumpTo([0, 500]);
    player.advance(1);
    expectNear(listOf((await ribbonsOf(player))[0], 'y'), evenly(500, 500), 0.002);
  });

  test('left in the world, it starts anew after a jump', async () => {
    const player = await play(
      { ...straight({}, { space: 'world' }), emitter: once(1, { space: 'local' }) },
      40,
    );
    player.jumpTo([0, 500]);
    player.advance(3);
    expectNear(listOf((await ribbonsOf(player))[0], 'y'), evenly(500, 500), 0.002);
  });

  test.each([
    ['of age', life(1)],
    [
      'by a condition',
      {
        ...life(9),
        age: node('input.age'),
        late: node('math.compare', { a: from('age.out'), b: 0.99 }, { function: 'greater' }),
        kill: node('output.killIf', { cond: from('late.out') }),
      },
    ],
  ])('after a death %s it runs out, and the children are born once', async (_, nodes) => {
    const parent = straight({}, { sprite: 'shown', gradient: ['#ffffff', '#ffffff00'] }, nodes);
    const child = system(
      { burst: node('output.deathBurst', { countMin: 3, countMax: 3 }) },
      { id: 'child', emitter: { parent: 'main' } },
    );
    const player = await play([parent, child], 60);
    expectNear((await stateOf(player, 'child')).x, [120, 120, 120], 0.001);
    expectNear(await xOf(player, 0.5), evenly(119, 59), 0.002);
    player.advance(15);
    const [joints] = await ribbonsOf(player);
    expectNear(listOf(joints, 'x'), evenly(120, 90), 0.002);
    expectNear(listOf(joints, 'alpha'), evenly(0.5, 0), 0.001);
    expect((await spritesOf(player))[0].color[3]).toBe(0);
    player.advance(15);
    expect((await ribbonsOf(player))[0][0].width).toBe(0);
    player.advance(1);
    expect(await player.readCounts()).toMatchObject({ main: { alive: 0 }, child: { born: 3 } });
  });

  test('ribbons stay with their particles through compaction, edits, and saving', async () => {
    const crowd = (inputs, more = {}, rest = {}) =>
      system(
        { ...randomLife(0.2, 1), ...spray(200), ...ribbon(inputs), ...more },
        { emitter: flow(300), ...rest },
      );
    const expectStraightBack = async (player, lengthSec) => {
      const [{ x, vx, age }, ribbons] = [await stateOf(player), await ribbonsOf(player)];
      const living = range(x.length).filter((at) => Math.abs(x[at] - vx[at] * age[at]) < 0.01);
      expect(living.length).toBeGreaterThan(150);
      const tails = living.map((at) => vx[at] * Math.max(age[at] - lengthSec, 0));
      expectNear(
        living.map((at) => ribbons[at].at(-1).x),
        tails,
        0.02,
      );
    };
    const player = await play(crowd({}), 150);
    await expectStraightBack(player, 0.5);
    const edited = crowd({ length: 0.25 }, { turn: node('output.initRotation') }, { capacity: 900 });
    await swap(player, edited);
    await expectStraightBack(player, 0.25);
    const heir = await play(edited);
    heir.restore(structuredClone(await player.save()));
    for (const each of [player, heir]) each.advance(5);
    await expectStraightBack(heir, 0.25);
    expect(await heir.readRibbons()).toEqual(await player.readRibbons());
  });

  test('a ribbon changes no motion, and grows from the living when an edit adds it', async () => {
    const player = await play(system(launch([120, 0])), 30);
    await swap(player, straight());
    expect(Math.max(...(await pictureOf(player, { center: [50, 0] })))).toBe(0);
    player.advance(10);
    expectNear(await xOf(player), evenly(80, 60), 0.002);
    expect(await stateOf(player)).toEqual(await run(system(launch([120, 0])), 40));
  });

  /** The ribbon lies from x = 20 at the tail to 80 at the head, about row 16. */
  const sideView = async (subject, options) => {
    const pixels = await pictureOf(await play(subject, 40, options), { size: [96, 32], center: [48, 0] });
    return (column, row) => pixelAt(pixels, 96, column, row);
  };
  const coverOf = (pixel, column) =>
    range(32, (row) => pixel(column, row)[3]).reduce((sum, alpha) => sum + alpha);

  test('width and colour follow the curve, the gradient, the graph and the particle', async () => {
    const nodes = { ...tint([1, 1, 0.5, 1]), along: node('input.alongRibbon') };
    const taper = await sideView(
      straight(
        { width: 24 },
        {
          curve: [
            [0, 1],
            [1, 0],
          ],
          gradient: ['#ff0000', '#0000ff'],
        },
        nodes,
      ),
    );
    const swell = await sideView(
      straight({ width: from('along.out'), inherit: 0 }, { curve: [[0, 24]] }, nodes),
    );
    for (const column of [30, 50, 70]) {
      const along = (80 - column - 0.5) / 60;
      // A smooth step, sampled once a pixel, keeps its area to a fifth of a pixel.
      expectNear([coverOf(taper, column), coverOf(swell, column)], [24 * (1 - along), 24 * along], 0.2);
      expectNear(taper(column, 16), [1 - along, 0, along / 2, 1], HALF_FLOAT);
      expectNear(swell(column, 16), [1, 1, 1, 1], HALF_FLOAT);
    }
  });

  test('its ends are round, and one thinner than a pixel is fainter', async () => {
    const wide = await sideView(straight({ width: 16 }));
    expect([wide(86, 16), wide(13, 16), wide(86, 22), wide(89, 16)].map((color) => color[3])).toEqual([
      1, 1, 0, 0,
    ]);
    expectNear(coverOf(await sideView(straight({ width: 0.25 })), 50), 0.25, 0.01);
  });

  test('a texture lies along it right side first, repeats and scrolls', async () => {
    const image = imageOf(30, 16, (column, row) => [column * 8, row * 16, 0, 255]);
    const textured = {
      ...straight({ width: 16, repeat: 2, scroll: 0.1 }, { picture: 'texture' }),
      sprite: { texture: 'a' },
    };
    const pixel = await sideView(effectOf(textured, { textures: { a: { file: 'a.png' } } }), {
      images: new Map([['a.png', image]]),
    });
    for (const column of [25, 40, 55, 70]) {
      expectNear(
        pixel(column, 11),
        [(((column - 20 + 3) % 30) * 8) / 255, (3 * 16) / 255, 0, 1],
        2 * HALF_FLOAT,
      );
    }
  });

  test.each([
    ['a wide bend', 40, 16],
    ['a bend tighter than its width', 10, 40],
  ])('%s has no gap and no pixel blended twice', async (_, radius, width) => {
    const nodes = ribbon({ length: 0.2, width, color: '#ffffff80' }, { space: 'world', picture: 'texture' });
    const subject = effectOf(system(nodes, { emitter: orbit(radius, 3), sprite: { texture: 'a' } }), {
      textures: { a: { file: 'a.png' } },
    });
    const player = await play(subject, 50, {
      images: new Map([['a.png', imageOf(1, 1, () => [255, 255, 255, 255])]]),
    });
    const alphas = [...(await pictureOf(player, { size: [128, 128] })).filter((_, at) => at % 4 === 3)];
    const inner = Math.max(radius - width / 2, 0);
    const area = 0.6 * Math.PI * ((radius + width / 2) ** 2 - inner ** 2);
    expect(Math.max(...alphas)).toBeLessThan(0.51);
    expectNear(alphas.reduce((sum, alpha) => sum + alpha) / (128 / 255) / area, 1, 0.02);
  });

  test('an export frames a wide ribbon, and lasts until it has run out', async () => {
    const trail = node(
      'output.ribbon',
      { length: 0.5, width: 100, softness: 0 },
      { curve: [[0, 1]], gradient: ['#ffffff'] },
    );
    const comet = system({ ...life(0.5), ...launch([300, 0]), trail });
    const { take, frames } = await bake(comet, { size: [64, 64], fps: 10 }, { backend });
    expect(take.frames).toBe(11);
    expect(mostAlphaWithin(frames, 1)).toBe(0);
    expect(mostAlphaWithin(frames, 6)).toBe(255);
  });

  test('a loop of long ribbons that dissolve closes without a crossfade', async () => {
    const nodes = {
      ...life(1.5),
      ...spray(90),
      trail: node('output.ribbon', { length: 1.3 }),
      melt: node('output.dissolve'),
    };
    const effect = effectOf(system(nodes, { emitter: flow(20) }), { glow: { strength: 1 } });
    const { take } = await bake(effect, { size: [64, 64], frames: 4, fps: 4 }, { backend });
    expect(take.notes).toEqual([]);
  });
});
