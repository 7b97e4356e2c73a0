import { describe, expect, test } from 'vitest';
import { onEachBackend, stateOf } from '../support/backends';
import { bornAt, flow, force, from, launch, node, once, system } from '../support/effects';
import { DT, expectNear, mean } from '../support/numbers';

onEachBackend(({ play, run, swap }) => {
  /** A particle gains acceleration × dt in its first step. */
  const accelerationAt = async (place, kind, inputs, rest = {}) => {
    const { velocity = [0, 0], mass = 1, options, emitter = once(1) } = rest;
    const nodes = { ...bornAt(place), ...launch(velocity), heavy: node('output.initMass', { mass }) };
    const { vx, vy } = await run(
      system({ ...nodes, ...force('field', kind, inputs, options) }, { emitter }),
      1,
    );
    return [(vx[0] - velocity[0]) / DT, (vy[0] - velocity[1]) / DT];
  };

  test('radial pushes along the line from its centre, and not at all on it', async () => {
    expectNear(
      await accelerationAt([40, 50], 'field.radial', { center: [10, 10], strength: 100 }),
      [60, 80],
      0.01,
    );
    expect(await accelerationAt([10, 10], 'field.radial', { center: [10, 10], strength: 100 })).toEqual([
      0, 0,
    ]);
  });

  test('in emitter space, the centre moves with the emitter', async () => {
    const [inputs, emitter] = [{ strength: 100 }, once(1, { position: [0, 40] })];
    expectNear(
      await accelerationAt([30, 0], 'field.radial', inputs, { options: { space: 'emitter' }, emitter }),
      [100, 0],
      0.01,
    );
    expectNear(
      await accelerationAt([30, 0], 'field.radial', inputs, { options: { space: 'world' }, emitter }),
      [60, 80],
      0.01,
    );
  });

  test.each([
    [200, [-20 * 0.75, 300 * 0.75]],
    [40, [0, 0]],
    [0, [-20, 300]],
  ])('a vortex of radius %i swirls clockwise, pulls, and fades', async (radius, expected) => {
    expectNear(
      await accelerationAt([50, 0], 'field.vortex', { strength: 300, pull: 20, radius }),
      expected,
      0.01,
    );
  });

  test('a force can read the particle: a drag wired by hand gives (1 - k dt)^n', async () => {
    const nodes = {
      ...launch([100, 0]),
      velocity: node('input.velocity'),
      brake: node('math.mul', { a: from('velocity.out'), b: -3 }),
      push: node('output.addForce', { force: from('brake.out') }),
    };
    expectNear((await run(system(nodes), 30)).vx, [100 * (1 - 3 * DT) ** 30], 1e-3);
  });

  test.each(['input.age', 'input.time'])(
    'a force sees %s as it is at the start of the step',
    async (kind) => {
      const nodes = {
        clock: node(kind),
        ramp: node('math.mul', { a: from('clock.out'), b: [3600, 0] }),
        push: node('output.addForce', { force: from('ramp.out') }),
      };
      expectNear((await run(system(nodes), 10)).vx, [45], 1e-3);
    },
  );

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
});
