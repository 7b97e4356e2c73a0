import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compileEffect } from '#shared/compiler/compile';
import { ForeignFile } from '#shared/importers/foreign-file';
import { translateFormula } from '#shared/importers/pixi/formula';
import { PIXI } from '#shared/importers/pixi/index';
import { refusalOf } from '#shared/input-error';
import { range } from '../../support/numbers';
import { fromTo, importPixi, list, old, v5 } from '../../support/pixi-configs';

const systemOf = (config) => importPixi(config).effect.systems[0];
const kindsOf = (config) => Object.values(systemOf(config).nodes).map(({ kind }) => kind);
const remarksOf = (config) => importPixi(config).remarks.map(({ message }) => message);
const problemsOf = (config) =>
  compileEffect({ ...importPixi(config).effect, textures: { particle: { file: 'art' } } }).diagnostics;

const FLAME = old({
  alpha: { start: 0.6, end: 0 },
  scale: { start: 1, end: 1, minimumScaleMultiplier: 1 },
  color: { start: '#ffffff', end: 'FFFFFF' },
  speed: { start: 500, end: 500, minimumSpeedMultiplier: 0.5 },
  acceleration: { x: 0, y: 0 },
  maxSpeed: 0,
  startRotation: { min: 260, max: 280 },
  rotationSpeed: { min: 0, max: 0 },
  blendMode: 'add',
  addAtBack: true,
  emitterLifetime: -1,
  maxParticles: 500,
  pos: { x: 1, y: 2 },
  spawnType: 'rect',
  spawnRect: { x: -10, y: 0, w: 40, h: 10 },
  spawnCircle: { x: 0, y: 0, r: 5 },
});

test('knows a config by its fields', () => {
  const recognises = (text) => PIXI.recognises(new ForeignFile('a.txt', text));
  expect(
    [FLAME, v5(), { frequency: 1, behaviors: [] }].map((each) => recognises(JSON.stringify(each))),
  ).toEqual([true, true, true]);
  expect(
    ['{ "sparkloom": 1, "systems": [] }', '{ "frames": {} }', '[]', '<plist/>', 'lifetime'].filter(
      recognises,
    ),
  ).toEqual([]);
});

describe('the graph', () => {
  test('has the nodes that an artist would use, and none for what does nothing', () => {
    const { nodes, ...system } = systemOf(FLAME);
    expect(system).toMatchObject({
      capacity: 500,
      blend: 'add',
      onTop: 'oldest',
      emitter: { mode: 'flow', rate: 100, position: [11, 7] },
    });
    expect(nodes.cone.in).toEqual({
      spread: expect.closeTo((20 * Math.PI) / 180, 6),
      speedMin: 250,
      speedMax: 500,
    });
    expect(Object.keys(nodes).join(' ')).toBe(
      'lifetime area spawn life cone heading launch face alphaOverLife fade',
    );
    expect(remarksOf(FLAME)).toEqual([]);
  });

  test.each([
    [{ frequency: 0.25 }, { mode: 'burst', count: 1, interval: 0.25 }],
    [
      { frequency: 0.25, emitterLifetime: 1, particlesPerWave: 6 },
      { mode: 'burst', count: 6, interval: 0.25, duration: 0.75 },
    ],
    [
      { frequency: 0.25, emitterLifetime: 0.3, particlesPerWave: 6 },
      { mode: 'once', count: 6 },
    ],
    [
      { frequency: 0.0001, particlesPerWave: 2 },
      { mode: 'flow', rate: 20_000 },
    ],
    [{ frequency: 0 }, { mode: 'burst', count: 1, interval: 1 }],
  ])('emits %j as %j', (fields, emitter) => {
    expect(systemOf(v5({}, fields)).emitter).toEqual(emitter);
  });

  test('is capped only where maxParticles holds the emitter back', () => {
    expect(systemOf(v5({}, { maxParticles: 50 }))).toMatchObject({ capacity: 50, capped: true });
    expect(systemOf(v5({}, { maxParticles: 90 }))).not.toHaveProperty('capped');
    expect(systemOf(v5({}, { maxParticles: 1e12 })).capacity).toBeLessThan(100_000);
  });

  test('draws a closed chain as a polygon, and an open one as a polyline', () => {
    const points = range(3, (at) => ({ x: at, y: at * at }));
    const shapeOf = (data) => kindsOf(v5({ spawnShape: { type: 'polygonalChain', data } }))[1];
    expect([points, [...points, points[0]]].map(shapeOf)).toEqual(['shape.polyline', 'shape.polygon']);
  });
});

test('says where the pictures come from', () => {
  const imageOf = (config) => importPixi(config).images.particle;
  expect(imageOf(FLAME)).toEqual({ given: true });
  expect(imageOf(v5({ textureRandom: { textures: ['a.png'] } }))).toEqual({ image: [{ named: 'a.png' }] });
  expect(imageOf(v5({ textureOrdered: { textures: ['a', 'b', 'a'] } }))).toEqual({ frames: ['a', 'b'] });
  const anims = ['ab', 'ba'].map((names) => ({ framerate: 20, textures: [...names] }));
  expect(Object.values(imageOf(v5({ animatedRandom: { anims } })).animations)).toEqual(
    anims.map((each) => each.textures),
  );
  expect(systemOf(v5({ animatedRandom: { anims } })).sprite).toMatchObject({
    pick: 'animation',
    fps: 20,
    play: 'hold',
  });
});

test('reads numbers that are written as text, and blanks as missing', () => {
  const asText = JSON.parse(JSON.stringify(FLAME), (_, value) =>
    typeof value === 'number' ? String(value) : value,
  );
  expect(importPixi({ ...asText, ease: null, spawnChance: '' })).toEqual(importPixi(FLAME));
});

test.each([
  ['"wobble"', v5({ wobble: { amount: 3 } })],
  ['"heart"', v5({ spawnShape: { type: 'heart', data: {} } })],
  ['"behaviors[0].config.gamma"', v5({ alphaStatic: { alpha: 1, gamma: 2 } })],
  ['"extraData.gravity"', old({ extraData: { gravity: 2 } })],
  ['"cone"', old({ spawnType: 'cone' })],
  ['"overlay"', old({ blendMode: 'overlay' })],
  ['"Power2.easeOut"', old({ ease: 'Power2.easeOut' })],
  ['emit is false', old({ emit: false })],
  ['nothing is born', old({ emitterLifetime: 0.001 })],
  ['"alphaStatic"', v5({ alphaStatic: { alpha: 1 }, alpha: { alpha: fromTo(1, 0) } })],
  ['alpha.isStepped', old({ alpha: fromTo(1, 0, { isStepped: true }) })],
  ['speed is 0 or less', old({ speed: { start: 0, end: 90 } })],
  ['rotation speed', old({ acceleration: { x: 1, y: 0 }, rotationSpeed: { min: 0, max: 9 } })],
  ['scale list', old({ scale: list(range(200, (at) => [at / 199, at % 7])) })],
  ['segments', old({ alpha: fromTo(1, 0), ease: range(99, () => ({ s: 0, cp: 1, e: 1 })) })],
  ['"x.constructor"', old({ extraData: { path: 'x.constructor' } })],
])('remarks on %s, and still gives a sound effect', (words, config) => {
  expect(remarksOf(config)).toEqual([expect.stringContaining(words)]);
  expect(problemsOf(config)).toEqual([]);
});

test.each([
  [{ frequency: 1, behaviors: [] }, 'lifetime.min: expected a number, but it is missing'],
  [old({ frequency: 'NaN' }), 'frequency: expected a number, but found "NaN"'],
  [old({ color: { start: 'red' } }), 'color.start: expected a colour such as "ff8800", but found "red"'],
  [v5({ alpha: { alpha: { list: [] } } }), 'behaviors[0].config.alpha.list: expected at least one key'],
  [v5({ animatedSingle: { anim: { textures: [{ texture: 'a', count: 1e9 }] } } }), 'at most 4,096 frames'],
])('names the place of a mistake: %j', (config, message) => {
  expect(refusalOf(() => importPixi(config))).toContain(message);
});

test('any numbers give an effect that compiles, or a refusal', () => {
  const curve = list(
    [
      [0, 1],
      [0.5, 2],
      [1, 3],
    ],
    { ease: [{ s: 0, cp: 0.5, e: 1 }] },
  );
  const common = { emitterLifetime: 2, maxParticles: 9, particlesPerWave: 2, spawnChance: 0.5 };
  const configs = [
    { ...FLAME, ...common, acceleration: { x: 1, y: 1 }, spawnType: 'ring' },
    v5(
      {
        scale: { scale: curve, minMult: 0.5 },
        moveSpeed: { speed: curve },
        spawnBurst: { start: 1, spacing: 1, distance: 1 },
        textureOrdered: { textures: ['a', 'b', 'c'] },
      },
      common,
    ),
    v5(
      { movePath: { speed: curve }, animatedSingle: { anim: { framerate: 1, textures: ['a', 'b'] } } },
      common,
    ),
  ];
  const odd = fc.constantFrom(0, -1, 0.3, 7, 1e-30, 1e7, 1e18, -1e18, 1e300, null);
  const outcomes = new Set();
  fc.assert(
    fc.property(
      fc.constantFrom(...configs),
      fc.infiniteStream(fc.option(odd, { nil: undefined, freq: 2 })),
      (config, draws) => {
        const changed = JSON.parse(JSON.stringify(config), (_, value) => {
          const draw = typeof value === 'number' ? draws.next().value : undefined;
          return draw === undefined || (draw === 1e300 && draws.next().value !== 7) ? value : draw;
        });
        const refusal = refusalOf(() =>
          expect(problemsOf(changed).filter(({ severity }) => severity === 'error')).toEqual([]),
        );
        outcomes.add(refusal ? 'refused' : 'compiled');
      },
    ),
    { seed: 1, numRuns: 60 },
  );
  expect(outcomes).toEqual(new Set(['compiled', 'refused']));
});

describe('a path formula', () => {
  const translated = (formula) => translateFormula(formula, () => {});

  test.each([
    ['sin(x/10)*20', 'sin(x / 10) * 20'],
    ['(x-(1-x))/(2*(x))', '(x - (1 - x)) / (2 * x)'],
    ['-(x+.5)*+3', '-(x + 0.5) * 3'],
    ['3*x**2**-abs(x)+(x+1)**sin(PI)', '3 * pow(x, pow(2, -abs(x))) + pow(x + 1, sin(PI))'],
    ['cos(x)**2', 'pow(cos(x), 2)'],
    ['min(x,1,E)/log2(x)', 'min(min(x, 1), exp(1)) / (log(x) / log(2))'],
  ])('%s is %s', (formula, expression) => {
    expect(translated(formula)).toBe(expression);
  });

  test.each([
    'alert(1)',
    'Math.sin(x)',
    'x; out place = 1',
    'time',
    'x < 1',
    'pow(x)',
    '** x',
    '(x',
    `${'('.repeat(500)}x${')'.repeat(500)}`,
    `${'cbrt('.repeat(30)}x${')'.repeat(30)}`,
  ])('%s is refused', (formula) => {
    expect(refusalOf(() => translated(formula))).toBeTypeOf('string');
  });
});
