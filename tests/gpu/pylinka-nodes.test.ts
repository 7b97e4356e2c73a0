import { describe, expect, test } from 'vitest';
import { compileEffect } from '#shared/compiler/compile';
import { benchOn, cpu, spritesOf, stateOf } from '../support/backends';
import { DT, expectNear, mean, range, std } from '../support/numbers';
import { embeddedFrames, imported, literal, py, pyProject, pySystem } from '../support/pylinka';

// Each expected value is worked out here from Pylinka's formulas. Our own nodes are tested on both back ends elsewhere.
const bench = benchOn(cpu);

async function play(outputs, steps, system = {}, rest = {}) {
  const { effect, images, said } = imported(pyProject(pySystem(outputs, system), rest));
  expect(compileEffect(effect).diagnostics).toEqual([]);
  expect(said).not.toMatch(/not known|unknown|no such|has no (input|option)/);
  return bench.play(effect, steps, { images: await embeddedFrames(images) });
}
const run = async (...args) => stateOf(await play(...args));
const look = async (...args) => (await spritesOf(await play(...args)))[0];

const many = (count) => ({ emitter: { mode: 'once', rate: count } });
const bornAt = (pos) => py('output.spawnPosition', { pos });
const launch = (vel) => py('output.initVelocity', { vel });
const lives = (life) => py('output.initLife', { life });
const push = (force) => py('output.addForce', { force });
/** Shows a value as the particle's velocity. */
const shown = (vel) => py('output.setVelocity', { vel });
const first = ({ x, y, vx, vy }) => [x[0], y[0], vx[0], vy[0]];
const radii = ({ x, y }) => x.map((each, at) => Math.hypot(each, y[at]));
const ends = (values) => [Math.min(...values), Math.max(...values)];
const wired = (value) => py('math.add', { a: value });

describe('maths', () => {
  const v = [3, -4];
  test.each(
    [
      ['add', { a: 2, b: 3 }, 5],
      ['add', {}, 0],
      ['sub', { a: 2, b: 3 }, -1],
      ['mul', { a: 2 }, 2],
      ['min', { a: 2 }, 0],
      ['max', { a: -2 }, 0],
      ['div', { a: 3, b: 2 }, 1.5],
      ['div', { a: 2e-6, b: 0 }, 2],
      ['div', { a: 2e-6, b: wired(-1e-8) }, -2],
      ['div', { a: 3, b: wired(-2) }, -1.5],
      ['mad', { a: 2, b: 3, c: 4 }, 10],
      ['mad', { a: 2, b: 3 }, 6],
      ['mix', { a: 2, b: 4, t: 1.5 }, 5],
      ['clamp', { x: 7, max: 3 }, 3],
      ['sin', { x: 1 }, Math.sin(1)],
      ['cos', { x: 1 }, Math.cos(1)],
      ['abs', { x: -2 }, 2],
      ['length', { v }, 5],
      ['length', {}, 0],
      ['normalize', { v }, [0.6, -0.8]],
      ['normalize', {}, [0, 0]],
      ['rotate2d', { v, angle: Math.PI / 2 }, [4, 3]],
      ['splat', { x: 2 }, [2, 2]],
      ['makeVec2', { x: 2, y: 3 }, [2, 3]],
      ['component', { v }, 3],
      ['component', { v }, -4, { index: 'y' }],
      ['swizzle', { v }, [3, -4]],
      ['swizzle', { v }, [-4, 3], { pattern: 'yx' }],
      ['swizzle', { v }, [3, 3], { pattern: 'xx' }],
      ['swizzle', { v }, [-4, -4], { pattern: 'yy' }],
    ].map(([name, inputs, expected, options]) => ({ name, inputs, expected, options })),
  )('$name gives $expected', async ({ name, inputs, expected, options }) => {
    const state = await run([shown(py(`math.${name}`, inputs, options))], 1);
    expectNear(first(state).slice(2), expected.length ? expected : [expected, expected], 1e-4);
  });
});

describe('inputs', () => {
  // The 31st step starts at half a second.
  test.each([
    ['age', 0.5],
    ['ageNormalized', 0.25],
    ['life', 2],
    ['time', 0.5],
    ['frame', 30],
  ])('%s', async (name, expected) => {
    expectNear((await run([lives(2), shown(py(`input.${name}`))], 31)).vx, [expected], 1e-3);
  });

  test('position and velocity are those at the start of the step', async () => {
    const start = [bornAt([60, 120]), launch([6, 12])];
    expectNear((await run([...start, push(py('input.position'))], 1)).vy, [12 + 120 * DT], 1e-4);
    expectNear((await run([...start, push(py('input.velocity'))], 1)).vy, [12 + 12 * DT], 1e-4);
  });

  test("the emitter's position and velocity follow its path", async () => {
    const systemPaths = {
      main: {
        points: [
          [0.5, 0.5],
          [0.75, 0.5],
        ],
        duration: 2,
        mode: 'once',
      },
    };
    const read = async (name) => (await run([shown(py(name))], 31, {}, { systemPaths })).vx;
    expectNear(await read('input.emitterPosition'), [50], 100 * DT);
    expectNear(await read('input.emitterVelocity'), [100], 0.01);
  });

  test("spawnIndex counts within each step's births", async () => {
    const indexes = async (emitter) => (await run([bornAt(py('input.spawnIndex'))], 2, { emitter })).x;
    expect(await indexes({ mode: 'once', rate: 4 })).toEqual([0, 1, 2, 3]);
    expect(await indexes({ mode: 'flow', rate: 180 })).toEqual([0, 1, 2, 0, 1, 2]);
  });

  test('an input takes its edge, then its knob, then its literal', async () => {
    const params = [
      { id: 'p1', name: 'bound', type: 'f32', default: literal(7) },
      { id: 'p2', name: 'referred', type: 'vec2', default: literal([8, 9]) },
    ];
    const velocity = async (vel) =>
      first(await run([{ ...shown(vel), knobBindings: { vel: 'p1' } }], 1, {}, { params })).slice(2);
    expect(await velocity([1, 2])).toEqual([7, 7]);
    expect(await velocity(py('param.ref', {}, { param: 'p2' }))).toEqual([8, 9]);
  });
});

describe('chance', () => {
  const twoSteps = async (node, start = []) => {
    const player = await play([...start, shown(node)], 2, many(2000));
    const before = await stateOf(player);
    player.advance(1);
    const after = await stateOf(player);
    return { ...after, changed: mean(after.vx.map((each, at) => Number(each !== before.vx[at]))) };
  };
  const expectUniform = (values, low, high) =>
    expectNear(
      [...ends(values), mean(values), std(values)],
      [low, high, (low + high) / 2, (high - low) / 12 ** 0.5],
      0.03 * (high - low),
    );

  test.each([
    ['gen.random', {}, 0, 1, 0],
    ['gen.randomRange', { min: 9, max: 3 }, 3, 9, 0],
    ['gen.frameRandom', {}, 0, 1, 1],
    ['gen.noise', {}, -1, 1, 1],
  ])('%s', async (kind, inputs, low, high, changed) => {
    const state = await twoSteps(py(kind, inputs));
    expectUniform(state.vx, low, high);
    expectNear(state.changed, changed, 0.01);
  });

  test('gen.randomVec2 fills a box', async () => {
    const { vx, vy } = await twoSteps(py('gen.randomVec2', { min: [0, 30], max: [10, 10] }));
    expectUniform(vx, 0, 10);
    expectUniform(vy, 10, 30);
  });

  test('gen.noise at a scale of zero is the same for all', async () => {
    const { vx } = await twoSteps(py('gen.noise', { scale: 0, speed: 0.01 }), [
      bornAt(py('shape.rectangle')),
    ]);
    expectNear(ends(vx), Array(2).fill(2 * ((43758.5453 * Math.sin(2 * DT * 0.01)) % 1) - 1), 1e-3);
  });
});

describe('values over life', () => {
  const inOut = (easeIn) => (t) => (t < 0.5 ? easeIn(2 * t) / 2 : 1 - easeIn(2 - 2 * t) / 2);
  const EASES = {
    linear: (t) => t,
    ...Object.fromEntries(
      [1, 2, 3].flatMap((n) => [
        [`power${n}.in`, (t) => t ** (n + 1)],
        [`power${n}.out`, (t) => 1 - (1 - t) ** (n + 1)],
      ]),
    ),
    'power1.inOut': inOut((t) => t ** 2),
    'power2.inOut': inOut((t) => t ** 3),
    'sine.in': (t) => 1 - Math.cos((Math.PI * t) / 2),
    'sine.out': (t) => Math.sin((Math.PI * t) / 2),
    'sine.inOut': (t) => (1 - Math.cos(Math.PI * t)) / 2,
    'expo.out': (t) => (t === 1 ? 1 : 1 - 2 ** (-10 * t)),
    'back.out': (t) => 1 + 2.70158 * (t - 1) ** 3 + 1.70158 * (t - 1) ** 2,
    // With handles a third of the way along, a Bézier's parameter is its x.
    'cubic-bezier(0.33333, 0, 0.66667, 2)': (t) => 6 * (1 - t) * t ** 2 + t ** 3,
    // Both are held at 1, where x is 1 − (1 − s)³.
    'cubic-bezier(5,0,5,0)': (t) => (1 - Math.cbrt(1 - t)) ** 3,
    // Out of order, and with ends that are not at 0 and 1.
    'curve(0.9,0,0,0,0,0;0.1,0,0,0,0.16667,0;0.5,2,-0.16667,0,0,0)': (t) =>
      t < 0.5 ? 2 * (3 * (2 * t) ** 2 - 2 * (2 * t) ** 3) : 4 * (1 - t),
  };

  test.each(Object.keys(EASES))('gen.ease by %s', async (ease) => {
    const t = py('math.mad', { a: py('input.spawnIndex'), b: 0.1, c: -0.1 });
    const { x } = await run([bornAt(py('gen.ease', { t }, { ease }))], 1, many(13));
    expectNear(
      x,
      range(13, (at) => EASES[ease](Math.min(Math.max((at - 1) / 10, 0), 1))),
      2e-3,
    );
  });

  const CURVE = 'cubic-bezier(0.33333, 0, 0.66667, 2)';
  test.each([
    ['gen.curveOverLife', {}, undefined, 0.25],
    ['gen.numberOverLife', { from: 2, to: 6 }, 'power2.in', 2 + 4 / 64],
    ['gen.numberOverLife', { from: 2, to: 6 }, CURVE, 2 + 4 * EASES[CURVE](0.25)],
    ['gen.numberOverLife', { from: wired(2), to: 6 }, CURVE, 2 + 4 * EASES[CURVE](0.25)],
    ['gen.scaleOverLife', {}, 'power1.in', 15 / 16],
    ['gen.alphaOverLife', {}, undefined, 0.75],
  ])('%s, case %#', async (kind, inputs, ease, expected) => {
    expectNear((await run([lives(2), shown(py(kind, inputs, { ease }))], 31)).vx, [expected], 2e-3);
  });

  const fade = (ease) => py('gen.colorOverLife', { from: '#000000ff', to: '#ff00ff00' }, { ease });
  const tint = (color) => py('output.writeColor', { color });
  const alpha = py('output.writeAlpha', { alpha: 0.4 });
  test.each([
    ['mixes all four channels', [tint(fade('linear'))], [0.5, 0, 0.5, 0.5]],
    ['follows a curve', [tint(fade(CURVE))], [0.875, 0, 0.875, 0.125]],
    ['does not overshoot', [tint(fade('back.out'))], [1, 0, 1, 0]],
    ['is clamped', [tint(py('math.makeVec4', { x: 3, y: -1, z: 0.5, w: 1 }))], [1, 0, 0.5, 1]],
    ["has a fade's alpha replaced", [tint(fade('linear')), alpha], [0.5, 0, 0.5, 0.4]],
    ["has a literal's alpha replaced", [tint('#ff000010'), alpha], [1, 0, 0, 0.4]],
    ['has any other alpha replaced', [alpha, tint(fade(CURVE))], [0.875, 0, 0.875, 0.4]],
  ])('a colour %s', async (_, outputs, expected) => {
    expectNear((await look([lives(1), ...outputs], 30)).color, expected, 2e-3);
  });

  test('a sprite is 8 px times its scale, at an absolute angle', async () => {
    const turned = (rot) =>
      look([lives(1), py('output.writeScale', { scale: 2.5 }), py('output.writeRotation', { rot })], 30);
    expect(await turned(0.5)).toMatchObject({ size: [20, 20], rotation: 0.5 });
    expectNear((await turned(py('gen.numberOverLife', { to: 3 }))).rotation, 1.5, 1e-3);
  });
});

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
