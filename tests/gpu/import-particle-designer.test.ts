import { readFileSync } from 'node:fs';
import { build, parse } from 'plist';
import { describe, expect, test } from 'vitest';
import { compileEffect } from '#shared/compiler/compile';
import { ForeignFile } from '#shared/importers/foreign-file';
import { PARTICLE_DESIGNER } from '#shared/importers/particle-designer/index';
import { benchOn, cpu, spritesOf } from '../support/backends';
import { expectNear, mean, range, std } from '../support/numbers';
import { configOfPex, pexOf, playInEngine } from '../support/particle-designer';
import { effectSamples } from '../support/samples';

const { play } = benchOn(cpu);
const QUANTITIES = ['x', 'y', 'size', 'rotation', 'red', 'green', 'blue', 'alpha'];
const WRITERS = {
  cocos2d: build,
  Solar2D: (config) => JSON.stringify({ ...config, yCoordFlipped: -1 }),
  Starling: pexOf,
};
const textFor = (engine, config) => WRITERS[engine](config);

/** With the default dot, which is made oblong so that turning it is no mistake. */
async function imported(text) {
  const { effect } = await PARTICLE_DESIGNER.convert(new ForeignFile('effect', text));
  const [system] = effect.systems;
  const sprite = { size: [system.sprite.size, system.sprite.size / 2] };
  const plain = { ...effect, systems: [{ ...system, id: 'main', sprite }] };
  expect(compileEffect(plain).diagnostics).toEqual([]);
  return plain;
}

async function playImported(effect, steps, seed = 1) {
  const player = await play(effect, 0, { seed });
  const shown = [];
  for (const step of steps) {
    await player.advanceTo(step);
    const sprites = await spritesOf(player);
    shown.push(
      sprites.map(({ center: [x, y], size: [size], rotation, color: [red, green, blue, alpha] }) => {
        return { x, y, size, rotation, red, green, blue, alpha };
      }),
    );
  }
  return shown;
}

/** Over some 2,000 particles on each side, at each of `steps`. */
async function expectSameStatistics(engine, config, text, steps) {
  const effect = await imported(text);
  const seeds = range(Math.min(Math.ceil(2000 / config.maxParticles), 40), (index) => index + 1);
  const ours = await Promise.all(seeds.map((seed) => playImported(effect, steps, seed)));
  // The engines' frames put a birth or a death up to a step from ours, so a step either way is allowed.
  const around = steps.flatMap((step) => [step - 1, step, step + 1]);
  const theirs = seeds.map((seed) => playInEngine(engine, config, around, seed));

  steps.forEach((step, at) => {
    const got = ours.flatMap((run) => run[at]);
    const wanted = range(3, (offset) => theirs.flatMap((run) => run[3 * at + offset]));
    const expectAmong = (what, measure, noise) => {
      const values = wanted.filter((sprites) => what === 'count' || sprites.length > 0).map(measure);
      const message = `${what} after ${step} steps`;
      expect(measure(got), message).toBeGreaterThanOrEqual(Math.min(...values) - noise);
      expect(measure(got), message).toBeLessThanOrEqual(Math.max(...values) + noise);
    };
    // Only a life that varies makes a count vary, and a birth more or less a run is rounding.
    const countNoise = config.particleLifespanVariance ? 2 * Math.sqrt(got.length) : 0;
    expectAmong('count', (sprites) => sprites.length, countNoise + seeds.length);
    if (got.length < 30) return;
    for (const name of QUANTITIES) {
      const valuesOf = (sprites) => sprites.map((sprite) => sprite[name]);
      const spreadOf = (sprites) => std(valuesOf(sprites)) || 0;
      // Four standard errors of a difference, and a colour's rounding to a byte.
      const noise = 4 * spreadOf(wanted[1]) * Math.sqrt(2 / got.length) + 0.002;
      expectAmong(`the mean ${name}`, (sprites) => mean(valuesOf(sprites)), noise);
      expectAmong(`the spread of ${name}`, spreadOf, noise);
    }
  });
}

const colorKeys = (name, values) =>
  Object.fromEntries(['Red', 'Green', 'Blue', 'Alpha'].map((channel, at) => [name + channel, values[at]]));

const STEADY = {
  maxParticles: 150,
  particleLifespan: 2,
  angle: 60,
  speed: 120,
  gravityx: 30,
  gravityy: -90,
  radialAcceleration: -40,
  tangentialAcceleration: 70,
  maxRadius: 100,
  minRadius: 20,
  rotatePerSecond: 100,
  startParticleSize: 20,
  finishParticleSize: 50,
  rotationStart: 30,
  rotationEnd: -120,
  ...colorKeys('startColor', [1, 0.6, 0.2, 1]),
  ...colorKeys('finishColor', [0, 0.4, 0.8, 0.2]),
};

const FACING = [
  ['rotationIsDir', { rotationIsDir: true }],
  ['rotationIsDir, flipped', { rotationIsDir: true, yCoordFlipped: -1 }],
];

describe.each(Object.keys(WRITERS))('in %s', (engine) => {
  test.each([
    ['gravity mode', {}],
    ['radial acceleration alone', { tangentialAcceleration: 0 }],
    ['a flipped gravity mode', { yCoordFlipped: -1 }],
    ['radius mode', { emitterType: 1 }],
    ['a flipped radius mode', { emitterType: 1, yCoordFlipped: -1 }],
    ['an end radius of -1', { emitterType: 1, minRadius: -1 }],
    ...(engine === 'cocos2d' ? FACING : []),
    ['a finish size of -1', { finishParticleSize: -1 }],
    ['a start size of 0 and a fixed tilt', { startParticleSize: 0, rotationEnd: 30 }],
    ['colours beyond their range', { startColorRed: 1.8, finishColorGreen: -0.6 }],
    ['a blend that ignores alpha', { blendFuncSource: 1, blendFuncDestination: 1 }],
  ])('one particle follows the equations exactly: %s', async (_, changes) => {
    const config = { ...STEADY, duration: 0.01, ...changes };
    const steps = [1, 30, 77, 119];
    const ours = await playImported(await imported(textFor(engine, config)), steps);
    playInEngine(engine, config, steps).forEach(([wanted], at) => {
      expect(ours[at]).toHaveLength(1);
      const [got] = ours[at];
      const both = (...names) => [got, wanted].map((sprite) => names.map((name) => sprite[name]));
      expectNear(...both('x', 'y'), 0.01);
      // Starling's smallest size is 0.1 px, and ours is 0.
      expectNear(...both('size'), engine === 'Starling' ? 0.101 : 0.001);
      expectNear(Math.sin((got.rotation - wanted.rotation) / 2), 0, 1e-4);
      expectNear(...both('red', 'green', 'blue', 'alpha'), 1e-4);
    });
  });

  const VARIED = {
    ...STEADY,
    maxParticles: 1000,
    particleLifespan: 0.6,
    particleLifespanVariance: 0.9,
    sourcePositionVariancex: 40,
    sourcePositionVariancey: -10,
    angleVariance: 250,
    speedVariance: 150,
    radialAccelVariance: 900,
    tangentialAccelVariance: 600,
    maxRadiusVariance: 130,
    minRadiusVariance: 90,
    rotatePerSecondVariance: 300,
    startParticleSizeVariance: 60,
    finishParticleSizeVariance: -90,
    rotationStartVariance: 90,
    rotationEndVariance: 200,
    ...colorKeys('startColorVariance', [1, 0.1, 0.7, 0.5]),
    ...colorKeys('finishColorVariance', [0.9, 0.8, 0, 1]),
  };
  test.each([
    ['gravity mode', {}],
    ['radius mode', { emitterType: 1, angleVariance: 40, duration: 0.7 }],
  ])('every variance is drawn and clamped as there: %s', async (_, changes) => {
    const config = { ...VARIED, ...changes };
    await expectSameStatistics(engine, config, textFor(engine, config), [15, 40, 70]);
  });
});

test('a steady stream has maxParticles alive and no gaps', async () => {
  const player = await play(await imported(build({ ...STEADY, maxParticles: 240 })), 500);
  expect((await player.readCounts()).main).toMatchObject({ alive: 240, overflowCount: 0 });
});

test('a duration lasts for whole frames, as in the engines', async () => {
  const config = { ...STEADY, maxParticles: 1210, duration: 0.02 };
  const [[ours], [theirs]] = [
    await playImported(await imported(build(config)), [9]),
    playInEngine('cocos2d', config, [9]),
  ];
  expect([ours.length, theirs.length]).toEqual([20, 20]);
});

test('emissionRate takes the place of maxParticles ÷ life, and maxParticles still holds', async () => {
  const effect = await imported(build({ ...STEADY, emissionRate: 600 }));
  expect((await playImported(effect, [6, 100])).map(({ length }) => length)).toEqual([60, 150]);
});

test.each([
  ['cocos2d', { positionType: 0 }, 0],
  ['cocos2d', { positionType: 2 }, 1],
  ['cocos2d', { emitterType: 1 }, 0],
  ['cocos2d', { emitterType: 1, positionType: 2 }, 1],
  ['Solar2D', { emitterType: 1 }, 0],
  ['Solar2D', { absolutePosition: true }, 1],
  ['Starling', {}, 0],
  ['Starling', { emitterType: 1 }, 1],
])(
  'in %s with %o, a particle goes along with the emitter by a share of %i',
  async (engine, changes, share) => {
    const config = { ...STEADY, duration: 0.01, ...changes };
    const effect = await imported(textFor(engine, config));
    // Once round a circle of 100 px in 2 s, from its right to its left in 1 s.
    Object.assign(effect.systems[0].emitter, { path: 'circle' });
    const [[got]] = await playImported(effect, [60]);
    const [[still]] = playInEngine(engine, config, [60]);
    expectNear([got.x, got.y], [still.x + 100 - 200 * share, still.y], 0.05);
  },
);

const samples = effectSamples(/\.(plist|pex)$/);

describe.skipIf(samples.size === 0)('the samples', () => {
  test.each([...samples.keys()])('%s has the statistics that its engine gives it', async (path) => {
    const text = readFileSync(samples.get(path), 'utf8');
    const [engine, config] = path.endsWith('.pex')
      ? ['Starling', configOfPex(text)]
      : ['cocos2d', parse(text)];
    const lifeSec = config.particleLifespan + Math.abs(config.particleLifespanVariance);
    const shares = config.duration < 0 ? [0.25, 0.7, 1.6] : [0.25, 0.5, 0.9, 2];
    const steps = shares.map((share) => Math.round(share * lifeSec * 60));
    await expectSameStatistics(engine, config, text, steps);
  });
});
