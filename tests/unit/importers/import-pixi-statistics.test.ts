import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { clearImage } from '#shared/atlas/pixels';
import { compileEffect } from '#shared/compiler/compile';
import { CELL } from '#shared/compiler/frame-table';
import { sheetOf } from '#shared/engine/frames/sheet';
import { Player } from '#shared/engine/player';
import { DT, mean, range } from '../../support/numbers';
import { fromTo, importPixi, list, old, v5 } from '../../support/pixi-configs';
import { playInPixi } from '../../support/pixi-emitter';
import { effectSamples } from '../../support/samples';
import { spritesOf } from '../../support/sprites';
import { newCpuBackend } from '../support/cpu';

const cpu = newCpuBackend();

/** None is a whole number of milliseconds, so no birth or death hangs on rounding. */
const STEPS = [7, 20, 37, 71];
/** With 12 runs a side, Student's t passes this by chance once in a million. */
const STANDARD_ERRORS = 6.7;
const GIVEN_ART = ['first', 'second', 'third'];

/** What is compared, and the room that each needs beyond chance: 32-bit floats, curves in 256 pieces, and Pixi's whole bytes. */
const QUANTITIES = {
  x: [({ x }) => x, 0.3],
  y: [({ y }) => y, 0.3],
  distance: [({ x, y }) => Math.hypot(x, y), 0.3],
  alpha: [({ alpha }) => alpha, 0.004],
  scale: [({ scale }) => scale, 0.004],
  red: [({ rgb }) => rgb[0], 0.006],
  green: [({ rgb }) => rgb[1], 0.006],
  blue: [({ rgb }) => rgb[2], 0.006],
  frame: [({ frame }) => frame, 1e-6],
  'cosine of rotation': [({ rotation }) => Math.cos(rotation), 0.002],
  'sine of rotation': [({ rotation }) => Math.sin(rotation), 0.002],
  // It tells whether each particle is turned by the same angle that it moves in.
  'rotation from its bearing': [({ x, y, rotation }) => Math.cos(rotation - Math.atan2(y, x + 0.1)), 0.01],
};

const spread = (values, middle = mean(values)) =>
  Math.sqrt(mean(values.map((value) => (value - middle) ** 2)));

/** The count, and the mean and the spread of each quantity, each with its room. */
function statisticsOf(particles, turnRoom) {
  const each = Object.entries(QUANTITIES).flatMap(([name, [read, ownRoom]]) => {
    const values = particles.length > 0 ? particles.map(read) : [0];
    const room = ownRoom + (name.includes('rotation') ? turnRoom : 0);
    return [
      { name: `mean ${name}`, value: mean(values), room },
      { name: `spread of ${name}`, value: spread(values), room },
    ];
  });
  return [{ name: 'count', value: particles.length, room: 0 }, ...each];
}

/** A frame is told by its width, which is its number plus one. A height of 1 leaves the scale to be read. */
function frameSetFor(names, animations = {}) {
  return {
    frames: names.map((name, index) => ({ name, image: clearImage([index + 1, 1]) })),
    animations: Object.entries(animations).map(([name, frames]) => ({
      name,
      frames: frames.map((frame) => names.indexOf(frame)),
    })),
    warnings: [],
  };
}

function inPixi(config, seed, { steps, lateSec, names }) {
  const pixi = playInPixi(config, { seed, art: names });
  return range(steps.at(-1), (done) => {
    pixi.update(done === 0 ? DT - lateSec : DT);
    if (!steps.includes(done + 1)) return undefined;
    return pixi.particles.map(({ x, y, alpha, scale, rotation, tint, texture }) => ({
      ...{ x, y, alpha, rotation, scale: scale.x, frame: Math.max(names.indexOf(texture.name), 0) },
      rgb: [16, 8, 0].map((shift) => ((tint >> shift) & 255) / 255),
    }));
  }).filter(Boolean);
}

async function inOurs(program, seed, { steps, images }) {
  const [{ id }] = program.systems;
  const { cells } = sheetOf(program.systems[0], images);
  const player = await Player.create(cpu, program, images, { seed });
  const moments = [];
  for (const step of steps) {
    await player.advanceTo(step);
    moments.push(
      (await spritesOf(player, 0, id)).map(({ center: [x, y], color, size, rotation, frame }) => ({
        ...{ x, y, rotation, rgb: color, alpha: color[3], scale: size[1] },
        frame: cells[frame * CELL.words + CELL.width] - 1,
      })),
    );
  }
  player.destroy();
  return moments;
}

/** Plays `imported` here and `config` in Pixi with many seeds, and lists the statistics that chance cannot explain. */
async function differences(config, { imported = config, steps = STEPS } = {}) {
  const { effect, images: origins } = importPixi(imported);
  const [{ emitter, nodes }] = effect.systems;
  const { program, diagnostics } = compileEffect({ ...effect, textures: { particle: { file: 'art' } } });
  expect(diagnostics).toEqual([]);

  const { given, frames, image, animations } = origins.particle;
  const names = frames ?? (given && !config.behaviors ? GIVEN_ART : [image?.[0].named ?? 'none']);
  const images = new Map([['art', frameSetFor(names, animations)]]);
  // The two differences that the manual states: a flow starts a birth late, and a heading is half a step behind.
  const lateSec = emitter.mode === 'flow' ? 1 / emitter.rate : 0;
  const turnRoom = nodes.align ? 0.03 : 0;

  const runs = range((config.particlesPerWave ?? 1) / config.frequency > 50 ? 12 : 24);
  const setting = { steps, lateSec, names, images };
  const summarise = (moments) => moments.map((particles) => statisticsOf(particles, turnRoom));
  const theirs = runs.map((seed) => summarise(inPixi(config, seed, setting)));
  const ours = [];
  for (const seed of runs) ours.push(summarise(await inOurs(program, seed, setting)));
  expect(theirs[0].some(([count]) => count.value > 0)).toBe(true);

  return steps.flatMap((step, moment) =>
    theirs[0][moment].flatMap(({ name, room }, index) => {
      const [here, there] = [ours, theirs].map((side) => side.map((run) => run[moment][index].value));
      const error = Math.hypot(spread(here), spread(there)) / Math.sqrt(runs.length - 1);
      const isAlike = Math.abs(mean(here) - mean(there)) <= STANDARD_ERRORS * error + room;
      return isAlike ? [] : [`${name} at step ${step}: ${mean(here)}, and in Pixi ${mean(there)} ± ${error}`];
    }),
  );
}

const EASE = [
  { s: 0, cp: 0.6, e: 0.7 },
  { s: 0.7, cp: 0.75, e: 1 },
];
const SLOW_START = [{ s: 0, cp: 0.05, e: 1 }];
const SPRAY = { rotationStatic: { min: 20, max: 80 } };
const FAST = { moveSpeedStatic: { min: 100, max: 200 } };
const shape = (type, data) => ({ spawnShape: { type, data } });
const chain = (...points) => points.map(([x, y]) => ({ x, y }));
const anim = (framerate, loop, ...textures) => ({ framerate, loop, textures });

// prettier-ignore
const CONFIGS = {
  'static looks': v5({ alphaStatic: { alpha: 0.4 }, colorStatic: { color: '#3080c0' }, scaleStatic: { min: 2, max: 0.5 }, textureSingle: { texture: 'a.png' } }, { pos: { x: 30, y: -20 } }),
  'lists, stepped and not': v5({
    alpha: { alpha: list([[0, 1], [0.25, 0.2], [0.75, 0.7]], { isStepped: true }) },
    color: { color: list([[0, 'ff0000'], [0.5, '0x00ff40'], [0.75, '80102030']], { isStepped: true }) },
    scale: { scale: list([[0.2, 1], [0.6, 2], [1.4, 0]]), minMult: 0.3 },
  }),
  "the emitter's ease and a list's own": v5({
    alpha: { alpha: fromTo(1, 0, { ease: SLOW_START }) },
    color: { color: list([[0, 'ff0000'], [0.4, '00ff00'], [1, '0000ff']]) },
    scale: { scale: list([[0, 0], [0.3, 2], [1, 1]], { ease: SLOW_START }) },
    moveSpeed: { speed: list([[0, 500], [0.5, 50], [1, 300]], { ease: SLOW_START }), minMult: 0.9 },
  }, { ease: EASE }),
  'an ease that overshoots and jumps': v5({ scale: { scale: fromTo(1, 3) } }, { ease: [{ s: 0, cp: 2, e: 1.2 }, { s: 0.3, cp: -0.6, e: 1 }] }),
  'a speed that falls to nothing': v5({ moveSpeed: { speed: fromTo(900, 0) }, rotationStatic: { min: 30, max: 30 } }, { lifetime: { min: 0.9, max: 0.9 } }),
  'a speed that starts at nothing': v5({ moveSpeed: { speed: fromTo(0, 300) }, ...SPRAY }),
  'a speed that rests at nothing': v5({ moveSpeed: { speed: list([[0, 300], [0.25, 0], [0.5, 300]], { isStepped: true }) }, ...SPRAY }),
  'a speed below zero': v5({ moveSpeedStatic: { min: -200, max: 50 }, ...SPRAY }),
  'acceleration with a spin': v5({ moveAcceleration: { accel: { x: -300, y: 900 }, minStart: 400, maxStart: 400 }, rotation: { minStart: 300, maxStart: 300, minSpeed: 90, maxSpeed: 90, accel: -400 } }),
  'acceleration with a limit, facing ahead': v5({ moveAcceleration: { accel: { x: 0, y: 600 }, minStart: 200, maxStart: 250, maxSpeed: 300, rotate: true }, rotation: { minStart: -20, maxStart: 20, minSpeed: 200, maxSpeed: 300, accel: 0 } }),
  'two rotations and a fixed facing': v5({ ...FAST, ...SPRAY, rotation: { minStart: 0, maxStart: 500, minSpeed: 10, maxSpeed: 90, accel: 50 }, noRotation: { rotation: 45 } }),
  'a path from a shape': v5({ movePath: { path: 'cos(x/30) * 40 + x**2/900 - max(+x, 20, 50) / log10(1000)', speed: fromTo(300, 100), minMult: 0.8 }, ...SPRAY, ...shape('rect', { x: 5, y: 10, w: 30, h: -20 }) }, { pos: { x: -40, y: 15 } }),
  'a path with no formula': v5({ movePath: { speed: fromTo(100, 200) } }),
  'a torus that aims': v5({ ...FAST, rotationStatic: { min: 80, max: 100 }, ...shape('torus', { x: 20, y: 0, radius: 90, innerRadius: 30, affectRotation: true }) }),
  'an open chain': v5(shape('polygonalChain', chain([0, 0], [200, 0], [200, 50]))),
  'several chains': v5(shape('polygonalChain', [chain([0, 0], [10, 0]), chain([100, 0], [100, 90], [160, 90]), chain([-90, -90], [-50, -90], [-50, -60], [-90, -90])])),
  'a chain too long for one node': v5(shape('polygonalChain', chain(...range(600, (at) => [at, (at % 2) * (at / 100)])))),
  'a fan': v5({ ...FAST, spawnBurst: { start: 10, spacing: 25, distance: 40 } }, { particlesPerWave: 5, frequency: 0.15, emitterLifetime: 0.6 }),
  'a fan with no spacing': v5({ ...FAST, spawnBurst: { start: 0, spacing: 0, distance: 40 } }, { particlesPerWave: 30, frequency: 0.1, emitterLifetime: 0.11 }),
  'a fan from a shape': v5({ ...FAST, ...shape('rect', { x: 0, y: 0, w: 80, h: 5 }), spawnBurst: { start: 200, spacing: 40, distance: 0 } }, { particlesPerWave: 3, frequency: 0.1 }),
  'a spawn chance': v5(FAST, { spawnChance: 0.3, particlesPerWave: 4, frequency: 0.05 }),
  'maxParticles that cuts it short': v5(FAST, { maxParticles: 20, emitterLifetime: 0.5 }),
  'a rate that no decimal spells': v5(FAST, { frequency: 0.003, emitterLifetime: 0.2 }),
  'random textures with a repeat': v5({ textureRandom: { textures: ['a', 'b', 'b', 'b', 'c'] } }),
  'ordered textures in a flow': v5({ textureOrdered: { textures: ['a', 'b', 'c', 'a', 'd'] } }, { lifetime: { min: 0.03, max: 0.03 } }),
  'ordered textures in bursts': v5({ textureOrdered: { textures: ['a', 'b', 'c', 'd', 'e'] } }, { particlesPerWave: 2, frequency: 0.1, lifetime: { min: 0.1, max: 0.1 } }),
  'an animation that holds': v5({ animatedSingle: { anim: anim(7, false, 'a', { texture: 'b', count: 2 }, 'c') } }, { frequency: 0.031 }),
  'an animation over life': v5({ animatedSingle: { anim: anim(-1, true, 'a', 'b', 'c') } }),
  'animations at different paces': v5({ animatedRandom: { anims: [anim(7, true, 'a', 'b'), anim(-1, false, 'c', 'd', 'e'), anim(13, false, 'f', 'a', 'g')] } }),
  'an old ring with ordered art': old({ spawnType: 'ring', spawnCircle: { x: 0, y: 9, r: 60, minR: 20 }, speed: { start: 200, end: 50, minimumSpeedMultiplier: 0.2 }, rotationAcceleration: 90, orderedArt: true }),
  'old lists with their multipliers': old({ speed: list([[0, 200]]), minimumSpeedMultiplier: 0.5, scale: fromTo(1, 2), minimumScaleMultiplier: 0.1, startRotation: { min: 0, max: 90 }, noRotation: true, spawnType: 'polygonalChain', spawnPolygon: chain([0, 0], [50, 50]) }),
  'an old acceleration': old({ speed: { start: 300, end: 10 }, acceleration: { x: 500, y: 0 }, maxSpeed: 400, noRotation: true, startRotation: { min: 80, max: 100 }, rotationSpeed: { max: 90 } }),
  'an old path': old({ speed: { start: 150, end: 100 }, extraData: { path: 'sin(x/10)*20' }, startRotation: { min: 270, max: 270 } }),
};

describe('an import plays as @pixi/particle-emitter does', () => {
  test.each(Object.keys(CONFIGS))('%s', async (name) => {
    expect(await differences(CONFIGS[name])).toEqual([]);
  });

  test('an emitter that fills up', async () => {
    const config = v5(FAST, { maxParticles: 25, lifetime: { min: 0.9, max: 0.9 } });
    expect(await differences(config, { steps: [7, 20, 37] })).toEqual([]);
  });

  test('and the comparison notices a speed that is 10% off', async () => {
    const withSpeed = (max) => v5({ ...SPRAY, moveSpeedStatic: { min: max / 2, max } });
    const found = await differences(withSpeed(300), { imported: withSpeed(330) });
    expect(found.join()).toContain('mean distance');
  });
});

const samples = effectSamples(/^pixi-.*\.json$/);

describe.skipIf(samples.size === 0)('a real file plays as it does in Pixi', () => {
  test.each([...samples])('%s', async (_, path) => {
    const config = JSON.parse(readFileSync(path, 'utf8'));
    const afterLongestLife = 3 * Math.ceil((config.lifetime.max + 0.2) * 20) + 1;
    const steps = afterLongestLife > STEPS.at(-1) ? [...STEPS, afterLongestLife] : STEPS;
    expect(await differences(config, { steps })).toEqual([]);
  });
});
