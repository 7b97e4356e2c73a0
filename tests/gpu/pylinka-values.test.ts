import { describe, expect, test } from 'vitest';
import { stateOf } from '../support/backends';
import { DT, expectNear, mean, range, std } from '../support/numbers';
import { literal, py } from '../support/pylinka';
import {
  bornAt,
  ends,
  first,
  launch,
  lives,
  look,
  many,
  play,
  push,
  run,
  shown,
  wired,
} from '../support/pylinka-playing';

// Each expected value is worked out from Pylinka's formulas.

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
