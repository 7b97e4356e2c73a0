import { expect, test } from 'vitest';
import { onEachBackend, spritesOf, stateOf } from '../support/backends';
import { bornAt, force, from, launch, node, once, spray, system } from '../support/effects';
import { DT, expectNear } from '../support/numbers';

const SLICK = { restitution: 0.5, friction: 0 };
const gravity = force('g', 'field.gravity', { g: [0, 900] });
const plane = (inputs, options) => node('output.collidePlane', inputs, options);
const rect = (inputs, options) => node('output.collideRect', inputs, options);
const circle = (inputs, options) => node('output.collideCircle', inputs, options);
const CRATE = { min: [-50, 0], max: [50, 40] };

onEachBackend(({ play, run }) => {
  const motionOf = ({ x, y, vx, vy }) => [x[0], y[0], vx[0], vy[0]];
  const thrown = async (place, velocity, solid, steps = 1, more = {}) =>
    motionOf(await run(system({ ...bornAt(place), ...launch(velocity), solid, ...more }), steps));

  test('a slanted plane puts the particle back on the surface, then reflects it', async () => {
    const slope = plane({ point: [0, 0], normal: [2, -2], restitution: 0.5, friction: 0.2 });
    // Along the surface it had (300, 300), and into it (-300, 300).
    expectNear(await thrown([0, -4], [0, 600], slope), [3, 3, 240 + 150, 240 - 150], 1e-3);
  });

  test('a particle inside a solid that is already leaving keeps its velocity', async () => {
    expectNear(await thrown([0, 30], [12, -60], plane({ point: [0, 0] })), [0.2, 0, 12, -60], 1e-4);
  });

  test('a container stops a particle at both walls of a corner', async () => {
    const box = rect({ min: [10, 10], max: [-10, -10], ...SLICK });
    expectNear(await thrown([0, 0], [6000, -1200], box), [10, -10, -3000, 600], 1e-3);
  });

  test.each([
    ['top', [0, -5], [60, 600], [1, 0, 60, -300]],
    ['left', [-55, 20], [600, 60], [-50, 21, -300, 60]],
    ['bottom', [0, 45], [0, -600], [0, 40, 0, 300]],
    ['side, though it ends nearer the top', [-51, 2], [600, 0], [-50, 2, -300, 0]],
    ['nearest face, if it is born inside', [45, 20], [0, 0], [50, 20, 0, 0]],
    ['none, if it only passes a corner', [-56, 2], [480, -480], [-48, -6, 480, -480]],
  ])("a crate's face that counts is: %s", async (_, place, velocity, expected) => {
    expectNear(
      await thrown(place, velocity, rect({ ...CRATE, ...SLICK }, { mode: 'outside' })),
      expected,
      1e-3,
    );
  });

  test('a ball reflects about the normal at the point that is hit', async () => {
    // It meets the circle at (-40, -30), where the normal is (-0.8, -0.6).
    const expected = [-40, -30, 600 - 0.8 * 1.5 * 480, -0.6 * 1.5 * 480];
    expectNear(await thrown([-45, -30], [600, 0], circle({ radius: 50, ...SLICK })), expected, 0.01);
  });

  test('a round container holds everything in', async () => {
    const bowl = circle({ radius: 40, restitution: 1, friction: 0 }, { mode: 'inside' });
    const { x, y } = await run(system({ ...spray(5000), bowl }, { emitter: once(500) }), 30);
    expect(Math.max(...x.map((_, at) => Math.hypot(x[at], y[at])))).toBeLessThan(40.001);
  });

  test.each([
    [
      'a thin crate',
      (test) => rect({ min: [100, -9], max: [101, 9], ...SLICK }, { mode: 'outside', test }),
      100,
    ],
    ['a small ball', (test) => circle({ center: [102, 0], radius: 2, ...SLICK }, { test }), 100],
  ])(
    'a fast particle does not tunnel through %s, unless only the end is tested',
    async (_, solid, surface) => {
      expectNear(await thrown([0, 0], [60_000, 0], solid('path')), [surface, 0, -30_000, 0], 0.05);
      expectNear(await thrown([0, 0], [60_000, 0], solid('end')), [1000, 0, 60_000, 0], 0.01);
    },
  );

  test.each([
    ['a plane', (options) => plane({ point: [0, 0], restitution: 0.8 }, options)],
    ['a crate', (options) => rect({ ...CRATE, restitution: 0.8 }, { mode: 'outside', ...options })],
    ['a container', (options) => rect({ min: [-50, -90], max: [50, 0], restitution: 0.8 }, options)],
    ['a ball', (options) => circle({ center: [0, 50], radius: 50, restitution: 0.8 }, options)],
  ])('a particle comes to rest on %s, and would buzz if only the end were tested', async (_, solid) => {
    const player = await play(system({ ...bornAt([0, -30]), ...gravity, solid: solid({}) }), 200);
    for (let step = 0; step < 5; step++) {
      player.advance(1);
      expectNear(motionOf(await stateOf(player)), [0, 0, 0, 0], 1e-3);
    }
    expect((await thrown([0, -30], [0, 0], solid({ test: 'end' }), 200, gravity))[3]).toBeLessThan(-1);
  });

  test('a particle slides along a crate, and falls off its edge', async () => {
    const crate = rect({ ...CRATE, restitution: 0, friction: 0 }, { mode: 'outside' });
    expectNear(await thrown([0, 0], [60, 0], crate, 45, gravity), [45, 0, 60, 0], 1e-3);
    const [x, y, vx] = await thrown([0, 0], [60, 0], crate, 80, gravity);
    expect(y).toBeGreaterThan(60);
    expectNear([x, vx], [80, 60], 1.1);
  });

  test('a particle that slides off a ball leaves it at two thirds of its height', async () => {
    const ball = circle({ radius: 300, restitution: 0, friction: 0 });
    const player = await play(system({ ...bornAt([0, -300]), ...launch([10, 0]), ...gravity, ball }));
    let [x, y] = [0, -300];
    while (Math.hypot(x, y) < 300.02 && player.stepCount < 400) {
      player.advance(1);
      [x, y] = motionOf(await stateOf(player));
    }
    // It moves 7 px a step by then, and each step of contact loses a little speed.
    expectNear(y, -200, 20);
  });

  test('a moving circle kicks, by its velocity input or by the emitter that carries it', async () => {
    const bat = { radius: 50, ...SLICK };
    expectNear(await thrown([48, 0], [0, 0], circle({ ...bat, velocity: [200, 0] })), [50, 0, 300, 0], 0.01);
    const player = await play(system({ ...bornAt([80, 0]), bat: circle(bat, { space: 'emitter' }) }), 1);
    player.moveTo([200, 0]);
    player.advance(1);
    expectNear(motionOf(await stateOf(player)), [250, 0, 1.5 * 200 * 60, 0], 0.5);
  });

  test('solids apply by their order, so the highest has the last word', async () => {
    const between = (floorOrder) => ({
      lid: plane({ point: [0, 10], normal: [0, 1] }, { order: 1 - floorOrder }),
    });
    const floor = (order) => plane({ point: [0, 0] }, { order });
    expect((await thrown([0, 5], [0, 0], floor(0), 1, between(0)))[1]).toBe(10);
    expect((await thrown([0, 5], [0, 0], floor(1), 1, between(1)))[1]).toBe(0);
  });

  test('a plane without a normal does nothing', async () => {
    expectNear(await thrown([0, 300], [0, 60], plane({ normal: [0, 0] })), [0, 301, 0, 60], 1e-4);
  });

  test('between two steps, a particle that bounced is never drawn inside the solid', async () => {
    const nodes = { ...launch([0, 600]), floor: plane({ point: [0, 14], ...SLICK }) };
    expectNear((await spritesOf(await play(system(nodes), 2), 0.5))[0].center, [0, 12], 1e-4);
  });

  test('the impact speed is there to read in the step of a hit, and not while resting', async () => {
    const nodes = {
      ...gravity,
      floor: plane({ point: [0, 10], restitution: 0 }),
      impact: node('input.impactSpeed'),
      turn: node('output.writeRotation', { rot: from('impact.out') }),
    };
    const player = await play(system(nodes), 7);
    const impacts = [];
    for (let step = 8; step <= 11; step++) {
      player.advance(1);
      impacts.push((await spritesOf(player))[0].rotation);
    }
    // It has fallen n (n + 1) / 8 px after n steps.
    expectNear(impacts, [0, 900 * 9 * DT, 0, 0], 1e-3);
  });

  test.each([
    ['outside', 0, 11],
    ['inside', -20, 10],
  ])(
    'killing %s a region ends a particle in the step that takes it there',
    async (kills, start, lastStep) => {
      const fence = node('output.killRegion', { min: [-10.5, -1], max: [10.5, 1] }, { kills });
      const player = await play(system({ ...bornAt([start, 0]), ...launch([60, 0]), fence }), lastStep - 1);
      expect((await stateOf(player)).alive).toBe(1);
      player.advance(1);
      expect((await stateOf(player)).alive).toBe(0);
    },
  );
});
