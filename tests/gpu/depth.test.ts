import { test } from 'vitest';
import { onEachBackend, spritesOf } from '../support/backends';
import { bornAt, expression, from, launch, node, system } from '../support/effects';
import { pixelAt } from '../support/images';
import { expectNear } from '../support/numbers';

/** WGSL allows its sine an error of 2^-11, but the camera's angles are worked out on the host. */
const PIXELS = 0.01;
const QUARTER = Math.PI / 2;

const deep = (depth, speed = 0) => ({ deep: node('output.initDepth', { depth, speed }) });
const camera = (inputs = {}) => ({ camera: node('output.perspective', { distance: 400, ...inputs }) });

onEachBackend(({ play, pictureOf }) => {
  const spriteOf = async (nodes, steps = 1, lag = 0) =>
    (await spritesOf(await play(system(nodes, { sprite: { size: 10 } }), steps), lag))[0];

  test.each([
    ['depth 0 as it is', [60, 30], 0, {}, [60, 30], 10],
    ['what is twice as far at half the size', [60, 30], 400, {}, [30, 15], 5],
    ['a depth added while drawing', [60, 30], 100, { depth: -300 }, [120, 60], 20],
    ['toward its centre', [60, 30], 400, { center: [100, 0] }, [80, 15], 5],
    ['a spin', [60, 0], 0, { spin: QUARTER }, [0, 60], 10],
    ['a turn, with the right side away', [400, 30], 0, { turn: QUARTER }, [0, 15], 5],
    ['a tilt, with the top away', [60, -400], 0, { tilt: QUARTER }, [30, 0], 5],
    [
      'a spin before a tilt, and a roll after',
      [-400, -60],
      0,
      { spin: QUARTER, tilt: QUARTER, roll: QUARTER },
      [0, 30],
      5,
    ],
  ])('a camera shows %s', async (_, place, depth, view, center, size) => {
    const sprite = await spriteOf({ ...bornAt(place), ...deep(depth), ...camera(view) });
    expectNear([...sprite.center, ...sprite.size], [...center, size, size], PIXELS);
  });

  test.each([
    [-320, 1],
    [-340, 0.5],
    [-360, 0],
    [-400, 0],
    [-900, 0],
  ])('at a depth of %i, 40 px from the camera being too near, alpha is %f', async (depth, alpha) => {
    const sprite = await spriteOf({ ...bornAt([5, 5]), ...deep(depth), ...camera() });
    expectNear([sprite?.color[3] ?? 0], [alpha], 1e-5);
  });

  test('a depth moves under its speed, forces and drag, and is drawn between steps', async () => {
    const nodes = {
      ...bornAt([100, 0]),
      ...deep(50, 120),
      ...camera(),
      push: node('output.addDepthForce', { force: 600 }),
      mass: node('output.initMass', { mass: 2 }),
      air: node('output.drag', { drag: 1.5 }),
    };
    let [depth, speed] = [50, 120];
    for (let step = 0; step < 30; step++) {
      speed = (speed + 300 / 60) * Math.exp(-1.5 / 60);
      depth += speed / 60;
    }
    const { center } = await spriteOf(nodes, 30, 0.5);
    expectNear(center, [(100 * 400) / (400 + depth - speed / 120), 0], PIXELS);
  });

  test('Set depth wraps it, and As seen follows', async () => {
    const nodes = {
      ...deep(0, 600),
      ...camera(),
      own: node('input.depth'),
      wrap: expression('in z = 0; out wrapped = mod(z, 95);', { z: from('own.depth') }),
      put: node('output.writeDepth', { depth: from('wrap.wrapped') }),
      seen: node('input.seen'),
      fog: node('output.writeAlpha', { alpha: from('seen.scale') }),
    };
    expectNear([(await spriteOf(nodes, 12)).color[3]], [400 / 425], 1e-4);
  });

  test('a streak points the way that the particle is seen to move', async () => {
    const streak = node('output.alignToVelocity', { stretch: 1 / 60 });
    const { rotation, size } = await spriteOf(
      { ...bornAt([0, 100]), ...deep(0, -600), ...camera(), streak },
      20,
    );
    const seenMove = (100 * 400) / 200 - (100 * 400) / 210;
    expectNear([rotation, ...size], [QUARTER, 20 + seenMove, 20], PIXELS);
  });

  test('a ribbon is seen through the camera too', async () => {
    const ribbon = node(
      'output.ribbon',
      { length: 1, width: 8, softness: 0 },
      {
        curve: [
          [0, 1],
          [1, 1],
        ],
        gradient: ['#ffffff', '#ffffff'],
      },
    );
    const nodes = { ...bornAt([-60, 20]), ...launch([240, 0]), ...deep(400), ...camera(), ribbon };
    const pixels = await pictureOf(await play(system(nodes), 30), { size: [64, 64] });
    const alphas = [6, 9, 10, 14, 20].map((y) => pixelAt(pixels, 64, 32, 32 + y)[3]);
    expectNear(alphas, [0, 1, 1, 0, 0], 0.01);
  });
});
