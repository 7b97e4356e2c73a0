import { expect, onTestFinished, test } from 'vitest';
import { positionsOf } from '#shared/runtime/index';
import {
  behavioursOf,
  compile,
  createBuilder,
  defineKnobs,
  defineNode,
  definePath,
  effect,
  gives,
  ir,
  node,
  scalar,
  toText,
} from '../../electron/host/builder';
import { DT, expectNear, range } from '../support/numbers';
import { onEachRuntime, onGpu, particlesOf } from '../support/runtime';

/** Of semi-implicit Euler steps under a constant acceleration, from rest. */
const fallen = (acceleration, steps) => (acceleration * DT ** 2 * steps * (steps + 1)) / 2;

onEachRuntime(({ runtime, run }) => {
  const load = async (compiled) => {
    const loaded = await runtime.load(await compiled);
    onTestFinished(() => loaded.destroy());
    return loaded;
  };
  const windy = (fields) =>
    effect({
      systems: [{ id: 'main', life: 9, nodes: [node('field.directional', { strength: 120 })], ...fields }],
    });

  test('arrays and a callback give each particle its mass, position and velocity', async () => {
    const [mass, position, velocity] = [(n) => 1 + n, (n) => [n, -2 * n], (n) => [3 * n, 10 - n]];
    const count = 300;
    const ways = [
      {
        particles: {
          mass: range(count, mass),
          position: Float32Array.from(range(count, position).flat()),
          velocity: range(count, velocity),
        },
      },
      {
        emitter: { mode: 'once', count },
        particles: (n) => ({ mass: mass(n), position: position(n), velocity: velocity(n) }),
      },
    ];
    for (const way of ways) {
      const instance = (await load(compile(windy(way)))).play({ position: [100, 0] });
      run(30);
      const { x, y } = await particlesOf(instance);
      expectNear(
        x,
        range(count, (n) => 100 + n + 3 * n * 0.5 + fallen(120 / (1 + n), 30)),
        0.01,
      );
      expectNear(
        y,
        range(count, (n) => -2 * n + (10 - n) * 0.5),
        0.01,
      );
    }
  });

  test('a flow takes the entries in turn, and starts again', async () => {
    const particles = { mass: [1, 1, 1], position: [0, 5, 0, 6, 0, 7], velocity: [0, 0, 0, 0, 0, 0] };
    const instance = (await load(compile(windy({ emitter: { mode: 'flow', rate: 60 }, particles })))).play();
    run(7);
    expect((await particlesOf(instance)).y).toEqual([5, 6, 7, 5, 6, 7, 5]);
  });

  test('behaviours come and go on one instance, whose particles and knobs stay', async () => {
    const knobs = defineKnobs({ push: 0 });
    const loaded = await load(
      compile(effect({ knobs, systems: [{ id: 'main', life: 9, emitter: { mode: 'once', count: 3 } }] })),
    );
    const [instance, other] = [loaded.play({ knobs: { push: 60 } }), loaded.play({ knobs: { push: 60 } })];
    const behaviours = behavioursOf(instance);
    const wind = node('field.directional', { strength: knobs.push });
    const all = (value) => [value, value, value];

    // Until it resolves, the old program plays.
    const adding = behaviours.add(wind);
    run(10);
    await adding;
    expect((await particlesOf(instance)).x).toEqual(all(0));

    run(30);
    expectNear((await particlesOf(instance)).x, all(fallen(60, 30)), 1e-3);

    // They coast, though the system has no force left.
    expect(await behaviours.remove(wind)).toBe(true);
    run(30);
    expectNear((await particlesOf(instance)).x, all(fallen(60, 30) + 30 * 0.5), 1e-3);

    const wall = node('output.collidePlane', {
      point: [25, 0],
      normal: [-1, 0],
      restitution: 0.5,
      friction: 0,
    });
    await Promise.all([behaviours.add(wall), behaviours.add(node('field.drag', { coefficient: 1 }))]);
    run(30);
    const { vx, age } = await particlesOf(instance);
    expectNear(vx, all(-0.5 * 30 * Math.exp(-0.5)), 1e-3);
    expectNear(age, all(100 * DT), 1e-6);

    expect((await particlesOf(other)).x).toEqual(all(0));
    expect(instance.effect).toBe(loaded);
  });

  test("a custom node and a named path work in a file's text", async () => {
    const lift = defineNode({
      kind: 'field.lift',
      title: 'Lift',
      help: 'Up.',
      inputs: { strength: scalar(1, 'How hard.') },
      outputs: { force: gives('vec2', 'The force.') },
      build: ({ strength }) => ({ force: ir.vec2(0, ir.mul(strength, -2)) }),
    });
    // Unevenly spaced, and still ridden at one speed.
    const line = definePath({ name: 'line', closed: false, placeAt: (share) => [120 * share ** 2, 0] });
    const mine = createBuilder({ nodes: [lift], paths: [line] });
    const emitter = { rate: 10, path: 'line', pathSpeed: 1 };
    const text = toText(
      mine.effect({ systems: [{ id: 'main', emitter, nodes: [mine.node('field.lift', { strength: 50 })] }] }),
    );
    const instance = (await load(mine.compile(text))).play();
    run(30);
    const { x, vy } = await particlesOf(instance);
    expectNear(x, [12, 24, 36, 48, 60], 1e-3);
    expectNear(vy, [-40, -30, -20, -10, 0], 1e-3);
  });
});

test.skipIf(!onGpu)('on the GPU, a function and positions are refused with the way out', async () => {
  const loaded = await onGpu.runtime.load(await compile(effect({ systems: [{ id: 'main' }] })));
  onTestFinished(() => loaded.destroy());
  const instance = loaded.play();
  await expect(behavioursOf(instance).add(() => {})).rejects.toThrow(/cannot run on the GPU.*backend: "cpu"/);
  expect(() => positionsOf(instance)).toThrow('backend: "cpu"');
  expect(() => instance.positionData).toThrow('backend: "cpu"');
});
