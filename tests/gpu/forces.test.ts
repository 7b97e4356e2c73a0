import { describe, expect, test } from 'vitest';
import { onEachBackend, spritesOf, stateOf } from '../support/backends';
import { bornAt, flow, force, from, launch, life, node, once, system } from '../support/effects';
import { DT, expectNear, mean } from '../support/numbers';

onEachBackend(({ play, run, swap }) => {
  /** A particle gains acceleration × dt in its first step. */
  const accelerationAt = async (place, kind, inputs, { velocity = [0, 0], mass = 1 } = {}) => {
    const nodes = { ...bornAt(place), ...launch(velocity), heavy: node('output.initMass', { mass }) };
    const { vx, vy } = await run(system({ ...nodes, ...force('field', kind, inputs) }), 1);
    return [(vx[0] - velocity[0]) / DT, (vy[0] - velocity[1]) / DT];
  };

  test('a spring to a line pulls across it alone, and a heavy particle less', async () => {
    const line = { point: [10, 0], direction: [3, 3], stiffness: 4 };
    expectNear(await accelerationAt([10, 20], 'field.springToLine', line, { mass: 2 }), [20, -20], 1e-3);
  });

  test.each([
    [[100, 0], 0, [-400, 0]],
    [[0, -50], 0, [0, 1600]],
    [[30, 0], 40, [(-4e6 * 30) / 50 ** 3, 0]],
    [[0, 0], 0, [0, 0]],
  ])('an attractor at %j with softening %i pulls every mass alike', async (place, softening, expected) => {
    expectNear(
      await accelerationAt(place, 'field.attractor', { strength: 400, softening }, { mass: 7 }),
      expected,
      0.01,
    );
  });

  test('a circular orbit keeps its radius', async () => {
    const nodes = {
      ...bornAt([100, 0]),
      ...launch([0, 200]),
      ...force('sun', 'field.attractor', { softening: 0 }),
    };
    const { x, y } = await run(system(nodes), 600);
    // The step leaves a ripple of r ω dt / 2.
    expectNear(Math.hypot(x[0], y[0]), 100, 2);
  });

  test('the speed limit acts after the forces, and keeps the direction', async () => {
    const nodes = {
      ...force('g', 'field.gravity', { g: [3000, 4000] }),
      cap: node('output.limitSpeed', { speed: 100 }),
    };
    const player = await play(system(nodes), 1);
    expectNear((await stateOf(player)).vx, [50], 1e-3);
    player.advance(9);
    const { vx, vy, x } = await stateOf(player);
    expectNear([vx[0], vy[0], x[0]], [60, 80, (50 + 9 * 60) * DT], 1e-3);
  });

  test('a set velocity replaces the old one in each step', async () => {
    const nodes = { ...launch([999, 0]), steer: node('output.setVelocity', { vel: [0, 30] }) };
    expectNear((await run(system(nodes), 60)).y, [30], 1e-3);
  });

  test('particles that were born before a mass was added weigh 1', async () => {
    const wind = force('wind', 'field.directional', { strength: 60 });
    const player = await play(system(wind, { emitter: flow(60) }), 1);
    await swap(
      player,
      system({ ...wind, heavy: node('output.initMass', { mass: 4 }) }, { emitter: flow(60) }),
    );
    player.advance(2);
    expectNear((await stateOf(player)).vx, [2, 0.25, 0], 1e-5);
  });

  describe('obstacle', () => {
    test('pushes, swirls and carries, with its falloff', async () => {
      const body = {
        center: [10, 0],
        velocity: [50, 0],
        radius: 100,
        strength: 800,
        softness: 0.4,
        swirl: 200,
        carry: 3,
      };
      // Half way out, the weight is 0.5 ^ (3 - 2.5 × 0.4).
      const expected = [0.25 * (-200 + 3 * (50 - 20)), 0.25 * (800 - 3 * 10)];
      expectNear(
        await accelerationAt([10, 50], 'field.obstacle', body, { velocity: [20, 10] }),
        expected,
        0.05,
      );
      expect(await accelerationAt([10, 101], 'field.obstacle', body)).toEqual([0, 0]);
    });

    test('in emitter space it sweeps a lane through still particles, and drags them along', async () => {
      const nodes = {
        field: node('shape.rectangle', { size: [600, 300] }),
        ...bornAt(from('field.pos')),
        ...force('body', 'field.obstacle', { center: [-400, 0], radius: 80, carry: 6 }, { space: 'emitter' }),
        air: node('output.drag', { drag: 4 }),
      };
      const player = await play(system(nodes, { emitter: once(3000) }), 1);
      const inLane = ({ x, y }) => y.filter((value, at) => Math.abs(value) < 20 && x[at] < 0).length;
      const before = await stateOf(player);
      player.moveTo([500, 0]);
      player.advance(150);
      const after = await stateOf(player);
      expect(inLane(after)).toBeLessThan(inLane(before) / 10);
      expect(mean(after.x)).toBeGreaterThan(mean(before.x) + 2);
    });
  });

  describe('attributes', () => {
    const named = (kind, name, inputs = {}, type = undefined) =>
      node(kind, inputs, { name, ...(type && { type }) });

    test('all updates see the old values: two attributes count out the Fibonacci numbers', async () => {
      const nodes = {
        startA: named('output.initAttribute', 'a', { value: 0 }),
        startB: named('output.initAttribute', 'b', { value: 1 }),
        a: named('input.attribute', 'a'),
        b: named('input.attribute', 'b'),
        sum: node('math.add', { a: from('a.out'), b: from('b.out') }),
        nextA: named('output.updateAttribute', 'a', { value: from('b.out') }),
        nextB: named('output.updateAttribute', 'b', { value: from('sum.out') }),
        turn: node('output.writeRotation', { rot: from('a.out') }),
      };
      expect((await spritesOf(await play(system(nodes), 10)))[0].rotation).toBe(55);
    });

    test('one set at birth drives a force, survives an edit, and is zero in particles older than itself', async () => {
      const home = (value) => ({
        start: named('output.initAttribute', 'home', { value }),
        home: named('input.attribute', 'home', {}, 'vec2'),
        ...force('pull', 'field.spring', { center: from('home.out'), stiffness: 60 }),
      });
      const settings = { emitter: flow(60) };
      const player = await play(system({}, settings), 1);
      await swap(player, system(home([5, 0]), settings));
      player.advance(1);
      await swap(player, system({ ...home([9, 0]), turn: node('output.initRotation') }, settings));
      player.advance(1);
      expectNear((await stateOf(player)).vx, [0, 5, 0], 1e-5);
    });
  });

  describe('sprite geometry', () => {
    const spriteAfter = async (nodes, steps, lag = 0, sprite = { size: [10, 4] }) =>
      (await spritesOf(await play(system(nodes, { sprite }), steps), lag))[0];

    test('aligning points along the velocity, and stretches by the speed', async () => {
      const nodes = { ...launch([-300, 400]), streak: node('output.alignToVelocity', { stretch: 0.1 }) };
      const { rotation, size } = await spriteAfter(nodes, 1);
      expectNear([rotation, ...size], [Math.atan2(400, -300), 60, 4], 1e-3);
    });

    test('the pivot stays on the particle as the sprite turns', async () => {
      const nodes = {
        ...bornAt([100, 50]),
        turn: node('output.initRotation', { rot: Math.PI / 2 }),
        hinge: node('output.writePivot', { pivot: [0, 1] }),
      };
      expectNear((await spriteAfter(nodes, 1)).center, [102, 55], 0.01);
    });

    test('a set position is followed between steps, and gives the heading', async () => {
      const nodes = {
        ...life(10),
        ...bornAt([77, 77]),
        age: node('input.age'),
        line: node('math.mul', { a: from('age.out'), b: [0, 600] }),
        place: node('output.writePosition', { pos: from('line.out') }),
        streak: node('output.alignToVelocity', { stretch: 0 }),
      };
      for (const steps of [1, 4]) {
        const { center, rotation } = await spriteAfter(nodes, steps, 0.25);
        expectNear([...center, rotation], [0, 10 * (steps - 0.25), Math.PI / 2], 1e-3);
      }
    });
  });
});
