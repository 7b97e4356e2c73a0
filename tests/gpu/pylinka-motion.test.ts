import { describe, expect, test } from 'vitest';
import { stateOf } from '../support/backends';
import { DT, expectNear, mean, range, std } from '../support/numbers';
import { imported, literal, py, pyProject, pySystem } from '../support/pylinka';
import {
  bench,
  bornAt,
  ends,
  first,
  launch,
  lives,
  many,
  play,
  push,
  radii,
  run,
  shown,
  wired,
} from '../support/pylinka-playing';

// Each expected value is worked out from Pylinka's formulas.

describe('shapes', () => {
  const places = (kind, inputs, system = many(2000), steps = 1) =>
    run([bornAt(py(kind, inputs))], steps, system);

  test('point, rectangle and chain', async () => {
    expect(first(await places('shape.point', { offset: [3, 4] }))).toEqual([3, 4, 0, 0]);
    const box = await places('shape.rectangle', { size: [40, 10] });
    expectNear([...ends(box.x), ...ends(box.y), std(box.x)], [-20, 20, -5, 5, 40 / 12 ** 0.5], 0.5);
    const line = await places('shape.polygonalChain');
    expectNear([...ends(line.x), ...ends(line.y)], [0, 100, 0, 0], 0.5);
  });

  test('a circle is its rim, and a torus is uniform by radius', async () => {
    expectNear(ends(radii(await places('shape.circle'))), [50, 50], 1e-3);
    const ring = radii(await places('shape.torus'));
    expectNear([...ends(ring), mean(ring)], [20, 50, 35], 0.7);
  });

  test("a burst ring spreads each step's births", async () => {
    expectNear((await places('shape.burstRing', { radius: 10 }, many(4))).y, [0, 10, 0, -10], 1e-3);
    const flowing = await places(
      'shape.burstRing',
      { radius: 10 },
      { emitter: { mode: 'flow', rate: 120 } },
      2,
    );
    expectNear(flowing.x, [10, -10, 10, -10], 1e-3);
  });
});

describe('fields', () => {
  /** On a particle at (30, 40) that moves at (10, 0). */
  const forceOf = async (field, rest) => {
    const [, , vx, vy] = first(await run([bornAt([30, 40]), launch([10, 0]), push(field)], 1, {}, rest));
    return [(vx - 10) / DT, vy / DT];
  };
  const obstacle = { radius: 100, strength: 100, softness: 0.4, swirl: 50, carry: 2, velocity: [0, 20] };

  test.each([
    ['gravity', {}, [0, 300]],
    ['directional', {}, [0, 0]],
    ['directional', { strength: 50, angle: 20 }, [50 * Math.cos(20), 50 * Math.sin(20)]],
    ['radial', { center: [0, 80], strength: 100 }, [60, -80]],
    ['vortex', { strength: 100, pull: 50, radius: 100 }, [(-80 - 30) / 2, (60 - 40) / 2]],
    ['vortex', { strength: 100, radius: -1 }, [-80, 60]],
    ['obstacle', obstacle, [(60 - 40 - 20) / 4, (80 + 30 + 40) / 4]],
  ])('%s, case %#', async (name, inputs, expected) => {
    expectNear(await forceOf(py(`field.${name}`, inputs)), expected, 0.01);
  });

  test('a vortex is centred on the emitter, and a radial field is not', async () => {
    const systemPaths = {
      main: {
        points: [
          [0.625, 0.5],
          [0.75, 0.5],
        ],
        duration: 1e6,
      },
    };
    expectNear(
      await forceOf(py('field.vortex', { strength: 100, radius: 0 }), { systemPaths }),
      [-80, 60],
      0.01,
    );
    expectNear(
      await forceOf(py('field.radial', { center: [130, 0], strength: 100 }), { systemPaths }),
      [0, 100],
      0.01,
    );
  });

  test('forces and drags add up', async () => {
    const drags = [py('output.drag', { drag: py('field.drag') }), py('output.drag', { drag: 2 })];
    const { vx } = await run([launch([100, 0]), push([60, 0]), push([120, 0]), ...drags], 1);
    expectNear(vx, [103 * Math.exp(-3 * DT)], 1e-3);
  });

  /** The root mean square of the field at a strength of 1, over a lattice made by its formula. */
  function turbulenceRms() {
    const corner = (a, b) => (((43758.5453 * Math.sin(127.1 * a + 311.7 * b)) % 1) + 1) % 1;
    const blend = (low, high, s) => low + (high - low) * (3 * s ** 2 - 2 * s ** 3);
    const noise = (x, y) => {
      const [a, b] = [Math.floor(x), Math.floor(y)];
      const row = (at) => blend(corner(a, at), corner(a + 1, at), x - a);
      return blend(row(b), row(b + 1), y - b);
    };
    const squares = range(10_000, (at) => {
      const [x, y] = [(at % 100) * 1.618, Math.floor(at / 100) * 1.414];
      return (noise(x, y + 0.35) - noise(x, y - 0.35)) ** 2 + (noise(x - 0.35, y) - noise(x + 0.35, y)) ** 2;
    });
    return Math.sqrt(mean(squares)) / 0.7;
  }

  test.each([
    ['is white noise in time', 0.4, 100, Math.sqrt(16)],
    ['stands still at a speed of zero', 0, wired(100), 16],
  ])('turbulence %s', async (_, speed, strength, kicks) => {
    const spread = bornAt(py('shape.rectangle', { size: [20_000, 20_000] }));
    const { vx, vy } = await run([spread, push(py('field.turbulence', { strength, speed }))], 16, many(2000));
    expectNear(Math.hypot(std(vx), std(vy)) / (100 * turbulenceRms() * DT * kicks), 1, 0.06);
  });
});

describe('motion', () => {
  test('a set velocity overrules drag, and a written position leaves the velocity', async () => {
    expectNear(first(await run([shown([60, 0]), py('output.drag', { drag: 9 })], 2)), [2, 0, 60, 0], 1e-4);
    expect(first(await run([launch([5, 0]), py('output.writePosition', { pos: [7, 8] })], 2))).toEqual([
      7, 8, 5, 0,
    ]);
  });

  test('kills', async () => {
    const alive = async (output, steps) =>
      (await run([bornAt([50, 50]), launch([600, 0]), output], steps)).alive;
    expect(await alive(py('output.killIf'), 9)).toBe(1);
    expect(await alive(py('output.killIf', { cond: true }), 2)).toBe(0);
    expect([
      await alive(py('output.killIfOutOfRect'), 4),
      await alive(py('output.killIfOutOfRect'), 7),
    ]).toEqual([1, 0]);
  });

  test('a rectangle reflects by the position before the move, and moves nothing', async () => {
    const start = [bornAt([95, 50]), launch([600, 60])];
    expectNear(first(await run([...start, py('output.reflectInRect')], 1)), [105, 51, 600, 60], 1e-3);
    const both = [py('output.reflectInRect'), py('output.reflectInRect', { max: [999, 50.5] })];
    expectNear(first(await run([...start, ...both], 2)), [95, 50, -600, -60], 1e-3);
    const set = [bornAt([200, 50]), shown([60, 60]), py('output.reflectInRect')];
    expectNear(first(await run(set, 1)), [199, 51, -60, 60], 1e-3);
  });

  const box = { min: [-50, -50], max: [50, 50] };
  test.each([
    ['collidePlane', {}, {}, 395, [1, 400, 54, -270]],
    ['collideRect', box, {}, 45, [1, 50, 54, -270]],
    ['collideRect', box, { mode: 'outside' }, -55, [1, -50, 54, -270]],
    ['collideCircle', { center: [1, 0] }, { space: 'emitter' }, -125, [1, -120, 54, -270]],
    [
      'collideCircle',
      { center: [1, 0], velocity: [0, 100] },
      { mode: 'inside' },
      115,
      [1, 120, 54, 100 - 225],
    ],
    // Only the end of the step is tested.
    ['collideRect', { min: [-50, 2], max: [50, 4] }, { mode: 'outside' }, 0, [1, 10, 60, 600]],
  ])('%s, case %#', async (name, inputs, options, y, expected) => {
    const state = await run([bornAt([0, y]), launch([60, 600]), py(`output.${name}`, inputs, options)], 1);
    expectNear(first(state), expected, 0.01);
  });

  test('colliders apply by id, with n7 before n10', async () => {
    const floor = py('output.collidePlane', { point: [0, -10] }, {}, { id: 'n10' });
    const ceiling = py('output.collidePlane', { point: [0, 10], normal: [0, 1] }, {}, { id: 'n7' });
    expect((await run([floor, ceiling], 1)).y).toEqual([-10]);
    expect((await run([{ ...floor, id: 'n2' }, ceiling], 1)).y).toEqual([10]);
  });
});

describe('emitters', () => {
  test.each([
    [1.2, [72, 144]],
    [1.5, [91, 181]],
    [2, [121]],
  ])('bursts %s s apart come in the steps %j', async (interval, steps) => {
    const player = await play([], 0, {
      emitter: { mode: 'burst', rate: 500, burst: { count: 3, interval } },
    });
    for (const [index, step] of steps.entries()) {
      await player.advanceTo(step - 1);
      expect((await stateOf(player)).alive).toBe(3 * index);
      player.advance(1);
      expect((await stateOf(player)).alive).toBe(3 * index + 3);
    }
  });

  test.each([
    [{ mode: 'once', rate: 9, burst: { count: 5, interval: 1 } }, 5],
    [{ mode: 'flow', rate: 30, prewarm: { seconds: 5 } }, 30],
    [{ mode: 'flow', rate: -5 }, 0],
  ])('%j gives %i in a second', async (emitter, alive) => {
    expect((await run([], 60, { emitter })).alive).toBe(alive);
  });

  test.each([
    ['loop', 100],
    ['pingpong', 300],
    ['once', 400],
  ])('a path that is ridden by %s', async (mode, x) => {
    const systemPaths = {
      main: {
        points: [
          [0.5, 0.25],
          [1, 0.25],
        ],
        duration: 0.8,
        mode,
      },
    };
    const player = await play([], 60, {}, { systemPaths });
    expectNear(player.emitterPlaces().main.at, [x, -150], 0.01);
  });
});

describe('sub-emitters', () => {
  /** A thousand parents die in the sixth step. */
  async function children(outputs, parent = {}) {
    const systems = [
      pySystem(outputs, { id: 'child', capacity: 1, emitter: { mode: 'once', rate: 1 } }),
      pySystem([lives(0.1), bornAt([40, 0]), launch([0, 10])], { capacity: 1000, ...many(1000), ...parent }),
    ];
    const { effect } = imported(pyProject(systems, { subEmitters: { child: 'main' } }));
    return stateOf(await bench.play(effect, 6), 'child');
  }
  const burst = (inputs, max) => [py('output.deathBurst', inputs, { max })];

  test('one child a death, which inherits nothing, unless a burst says otherwise', async () => {
    const plain = await children([bornAt([2, 0])]);
    expectNear([plain.alive, ...first(plain)], [1000, 42, 1, 0, 0], 1e-3);
    const bursting = await children(burst({ inheritVelocity: 0.5 }));
    expect([bursting.alive, bursting.vy[0]]).toEqual([8000, 5]);
  });

  test('"max" caps the count, and wires are not honoured', async () => {
    expect((await children(burst({ countMin: 20, countMax: 30 }, '3.9'))).alive).toBe(3000);
    // Of round(4u), an eighth is 0, a quarter is 1, and the rest are held at 2.
    expectNear((await children(burst({ countMin: 0, countMax: 4 }, '2'))).alive, 1500, 100);
    const ignored = await children(
      burst({ countMin: wired(5), countMax: wired(5), inheritVelocity: wired(1) }),
    );
    expect([ignored.alive, ignored.vy[0]]).toEqual([1000, 0]);
  });

  test('the child of a disabled parent runs by its own emitter', async () => {
    expect((await children(burst({}), { enabled: false })).alive).toBe(1);
  });
});

describe('muted nodes', () => {
  const mute = (kind, inputs) => py(kind, inputs, {}, { id: 'muted' });
  const withValue = (node, values) => ({ ...node, values });

  test.each([
    ['a field', [push(mute('field.gravity'))], 0],
    ['an output', [mute('output.addForce', { force: py('field.gravity') })], 0],
    [
      'a sum, which hands nothing on',
      [launch(py('math.splat', { x: mute('math.add', { a: wired(5) }) }))],
      0,
    ],
    ["a source, which leaves Pylinka's default", [shown(mute('gen.randomVec2'))], 0],
    [
      "a source, which leaves its reader's value",
      [withValue(launch(mute('gen.randomVec2')), { vel: literal([0, 7]) })],
      7,
    ],
    ['a drag', [launch([0, 7]), py('output.drag', { drag: mute('field.drag') })], 7],
    ['a reflection', [launch([0, -7]), mute('output.reflectInRect')], -7],
  ])('%s', async (_, outputs, vy) => {
    expect((await run(outputs, 2, {}, { disabledNodes: ['muted'] })).vy).toEqual([vy]);
    const { effect } = imported(pyProject(pySystem(outputs), { disabledNodes: ['muted'] }));
    expect(Object.values(effect.systems[0].nodes).some(({ bypass }) => bypass)).toBe(true);
  });
});

describe('pictures', () => {
  test('the disc falls to 0.55 at 55% of its radius, and to nothing at its rim', async () => {
    const player = await play([py('output.writeScale', { scale: 12.5 })], 1);
    const pixels = await bench.pictureOf(player, { size: [101, 1] });
    const alphas = [10, 25, 40, 49].map((px) => pixels[(50 + px) * 4 + 3]);
    expectNear(
      alphas,
      [1 - (0.45 * 0.2) / 0.55, 1 - (0.45 * 0.5) / 0.55, (0.55 * 0.2) / 0.45, (0.55 * 0.02) / 0.45],
      0.015,
    );
  });

  const svg = (width, height, body) =>
    `data:image/svg+xml;utf8,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${body}</svg>`)}`;

  test('a mask replaces the shape', async () => {
    const src = svg(20, 1, '<rect x="10" width="10" height="1"/>');
    const systemMasks = { main: { src, width: 200, offset: [0, 30] } };
    const { x, y } = await run([bornAt(py('shape.circle'))], 1, many(2000), { systemMasks });
    expectNear([...ends(x), ...ends(y)], [0, 100, 25, 35], 1);
  });
});
