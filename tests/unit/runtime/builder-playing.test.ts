import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { positionsOf } from '#shared/runtime/index';
import { behavioursOf, compile, defineKnobs, effect, node, toText } from '../../../electron/host/builder';
import { DT, expectNear, range } from '../../support/numbers';
import { exportForRuntime, importPack } from '../../support/runtime-pack';
import { newCpuRuntime } from '../support/cpu-runtime';
import { tempFolder } from '../../support/temp-folder';

const built = (fields, ...others) => effect({ systems: [{ id: 'main', life: 9, ...fields }, ...others] });
const ONE = { emitter: { mode: 'once', count: 1 } };
/** Of semi-implicit Euler steps under a constant acceleration, from rest. */
const fallen = (acceleration, steps) => (acceleration * DT ** 2 * steps * (steps + 1)) / 2;

async function play(subject, options, prepare = compile) {
  const runtime = await newCpuRuntime();
  const instance = (await runtime.load(await prepare(subject))).play(options);
  const points = positionsOf(instance);
  const run = (steps) => {
    for (let step = 0; step < steps; step++) runtime.update(DT);
    return [...points.positionData.subarray(0, 2 * points.count)];
  };
  return { instance, points, run };
}

async function asFromPack(subject) {
  const folder = tempFolder();
  await exportForRuntime(folder.path('out'), {
    effects: [{ file: folder.write('a.sparkloom', toText(subject)) }],
  });
  return (await importPack(folder.path('out/runtime/fx.js'))).effects.a;
}

describe('a function as a force', () => {
  test('acts from the step of birth, adds to other forces, and is divided by the mass', async () => {
    const { instance, run } = await play(
      built({ particles: { mass: [1, 4] }, nodes: [node('field.gravity', { g: [0, 10] })] }),
    );
    const [right, down] = [(_, force) => (force.x += 80), (_, force) => (force.y += 40)];
    await Promise.all([right, down, right].map((push) => behavioursOf(instance).add(push)));
    expectNear(run(30), [fallen(80, 30), fallen(50, 30), fallen(20, 30), fallen(20, 30)], 1e-4);

    await behavioursOf(instance).remove(right);
    expectNear(run(30)[0], fallen(80, 30) + 40 * 0.5, 1e-4);
    expect([right, down].map((push) => behavioursOf(instance).has(push))).toEqual([false, true]);
  });

  test('sees each particle once a step, as it is at its start, through the same two objects', async () => {
    const { instance, run } = await play(
      built({ particles: { mass: [2, 3], position: [1, 2, 3, 4], velocity: [60, 120, 0, -60] } }),
    );
    const [seen, objects] = [[], new Set()];
    await behavioursOf(instance).add((particle, force) => {
      seen.push(Object.values(particle));
      objects.add(particle).add(force);
    });
    run(3);
    const expected = range(3).flatMap((step) => [
      [1 + step, 2 + 2 * step, 60, 120, 2, step * DT, 9, step * DT, 1],
      [3, 4 - step, 0, -60, 3, step * DT, 9, step * DT, 2],
    ]);
    expectNear(seen.flat(), expected.flat(), 1e-5);
    expect(objects.size).toBe(2);
  });

  test('leaves no code in a system without one', async () => {
    const { instance } = await play(built(ONE, { id: 'other', ...ONE }));
    const code = () => instance.playback.effect.systems.map(({ js }) => js);
    const [, before] = code();
    const push = () => {};
    await behavioursOf(instance).add(push, { system: 'main' });
    expect(code()).toEqual([expect.stringContaining('game.'), before]);
    await behavioursOf(instance).remove(push);
    expect(code().join()).not.toContain('game.');
  });

  test('is dropped when it throws, and the particles still end on time', async () => {
    const { instance, run } = await play(built({ emitter: { mode: 'once', count: 5 }, life: 0.1 }));
    const onError = vi.fn();
    const push = vi.fn(({ age }) => {
      if (age > 4.5 * DT) throw new Error('Too old.');
    });
    await behavioursOf(instance).add(push, { onError });
    run(6);
    await Promise.resolve();
    // Five steps of five particles, and the call that throws.
    expect(push).toHaveBeenCalledTimes(5 * 5 + 1);
    expect([onError.mock.calls.length, instance.state]).toEqual([1, 'finished']);
  });
});

describe('behaviours', () => {
  test('that the effect came with are removed as nodes, or by id in its text', async () => {
    const [gravity, wind] = [
      node('field.gravity', { g: [0, 60] }),
      node('field.directional', { strength: 30 }),
    ];
    const subject = built({ ...ONE, nodes: { gravity, wind } });
    for (const [given, name] of [
      [subject, gravity],
      [toText(subject), 'gravity'],
    ]) {
      const { instance, run } = await play(given);
      run(10);
      const behaviours = behavioursOf(instance);
      expect([await behaviours.remove(name), await behaviours.remove(name)]).toEqual([true, false]);
      expectNear(run(10), [fallen(30, 20), fallen(60, 10) + 10 * 10 * DT], 1e-4);
      instance.restart();
      expectNear(run(10), [fallen(30, 10), 0], 1e-4);
    }
  });

  test('apply in the order asked, and one that fails changes nothing', async () => {
    const { instance, run } = await play(built(ONE));
    const behaviours = behavioursOf(instance);
    const [gravity, wind] = [node('field.gravity'), node('field.directional', { strength: 30 })];
    const results = await Promise.allSettled([
      behaviours.add(gravity),
      behaviours.add(node('field.radial', { strength: defineKnobs({ absent: 1 }).absent })),
      behaviours.add(node('shape.disc')),
      behaviours.add(wind, { system: 'mian' }),
      behaviours.add(wind),
      behaviours.remove(gravity),
    ]);
    expect(results.map(({ reason }) => reason?.message)).toEqual([
      undefined,
      expect.stringContaining('"absent"'),
      expect.stringContaining('shape.disc does not act in each step'),
      expect.stringContaining('Did you mean "main"?'),
      undefined,
      undefined,
    ]);
    expectNear(run(10), [fallen(30, 10), 0], 1e-4);
  });

  test('free their ids when they go', async () => {
    const { instance } = await play(built(ONE));
    const left = [];
    for (const strength of [1, 2]) {
      const wind = node('field.directional', { strength: node('gen.randomRange', { max: strength }).out });
      await behavioursOf(instance).add(wind);
      await behavioursOf(instance).remove(wind);
      left.push(behavioursOf(instance).has('directional'));
    }
    await behavioursOf(instance).add(node('field.directional'));
    expect([...left, behavioursOf(instance).has('directional')]).toEqual([false, false, true]);
  });

  test('do nothing to an instance that is destroyed meanwhile, and are fixed in a pack', async () => {
    const { instance } = await play(built(ONE));
    const adding = behavioursOf(instance).add(node('field.gravity'));
    await Promise.resolve().then(() => Promise.resolve().then(() => instance.destroy()));
    await adding;
    expect(instance.playback.systems).toEqual([]);

    const packed = await play(built(ONE), {}, asFromPack);
    expect(() => behavioursOf(packed.instance)).toThrow('compiled ahead of time');
  });
});

describe('positionData', () => {
  test('is one array, dense with the living of each system in turn', async () => {
    const life = node('gen.list', {}, { values: range(40, (n) => (n === 1 ? 0.1 : 1)) }).out;
    const subject = built(
      {
        life,
        capacity: 50,
        particles: (n) => ({ position: [n, 0], velocity: [0, 60] }),
        emitter: { mode: 'once', count: 40 },
      },
      { id: 'other', capacity: 2, particles: { position: [7, 8] } },
    );
    const { instance, points, run } = await play(subject, { position: [100, 0] }, asFromPack);
    const data = points.positionData;
    expect([data.length, points.count]).toEqual([104, 0]);
    const living = range(40).filter((n) => n !== 1);
    expectNear(run(12), [...living.flatMap((n) => [100 + n, 12]), 107, 8], 1e-4);
    expect(positionsOf(instance, { system: 'other' }).positionData).toEqual(Float32Array.of(107, 8, 0, 0));

    expect(() => instance.positionData).toThrow('use positionsOf');

    // The same step of another play.
    instance.restart({ position: [0, 0] });
    range(12).forEach(() => instance.update(DT));
    expect(points.positionData[0]).toBe(0);
    expect(points.positionData).toBe(data);
    instance.destroy();
    expect(points.count).toBe(0);
    expect(() => positionsOf(instance, { system: 'none' })).toThrow('"main", "other"');
  });

  test('has the prewarmed, and not the dead whose ribbons linger', async () => {
    const subject = built({ life: 0.5, emitter: { rate: 10 }, nodes: [node('output.ribbon')] });
    const { points } = await play(subject, { prewarm: 2 });
    expect(points.count).toBe(5);
  });
});

test('a policy that forbids generated code is named, and only once the CPU asks for code', async () => {
  vi.stubGlobal('Function', function () {
    throw new EvalError('Refused');
  });
  onTestFinished(() => vi.unstubAllGlobals());
  const compiled = await compile(built(ONE));
  await expect((await newCpuRuntime()).load(compiled)).rejects.toThrow("'unsafe-eval'");
});
