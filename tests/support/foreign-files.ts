import { gzipSync } from 'node:zlib';
import { build } from 'plist';
import { encodePng } from '#shared/bake/png';
import { WHITE_SQUARE } from './images';
import { pexOf } from './particle-designer';
import { fromTo, list, old, v5 } from './pixi-configs';
import { literal, py, pyProject, pySystem } from './pylinka';

const PNG = Buffer.from(encodePng(WHITE_SQUARE));
const src = `data:image/png;base64,${PNG.toString('base64')}`;
const point = (x, y) => ({ x, y });

const DESIGN = {
  maxParticles: 40,
  duration: 2,
  emitterType: 0,
  particleLifespan: 1,
  particleLifespanVariance: 0.5,
  angle: 90,
  angleVariance: 20,
  speed: 100,
  speedVariance: 10,
  gravityx: 5,
  gravityy: -50,
  radialAcceleration: 10,
  tangentialAcceleration: 10,
  maxRadius: 50,
  minRadius: 5,
  rotatePerSecond: 90,
  startParticleSize: 30,
  startParticleSizeVariance: 5,
  finishParticleSize: 10,
  rotationStart: 10,
  rotationEnd: 80,
  startColorRed: 1,
  startColorAlpha: 1,
  startColorVarianceRed: 0.2,
  finishColorBlue: 1,
  blendFuncSource: 770,
  blendFuncDestination: 1,
};

const PIXI_5 = v5(
  {
    alpha: {
      alpha: list(
        [
          [0, 0],
          [0.2, 1],
          [1, 0],
        ],
        { isStepped: true },
      ),
    },
    scale: { scale: fromTo(1, 2, { ease: [{ s: 0, cp: 0.3, e: 1 }] }), minMult: 0.5 },
    color: { color: fromTo('ff8800', '#000000') },
    movePath: { path: 'sin(x / 10) * 20', speed: fromTo(100, 50), minMult: 0.8 },
    rotation: { minStart: 0, maxStart: 360, minSpeed: 0, maxSpeed: 90, accel: 5 },
    spawnShape: { type: 'polygonalChain', data: [[point(0, 0), point(10, 5), point(20, 0)]] },
    animatedSingle: {
      anim: { framerate: 10, loop: true, textures: ['a.png', { texture: 'b.png', count: 3 }] },
    },
    blendMode: { blendMode: 'add' },
  },
  { maxParticles: 40, particlesPerWave: 2, spawnChance: 0.9, emitterLifetime: 2 },
);

const OLD_PIXI = old({
  alpha: { start: 1, end: 0 },
  scale: { start: 1, end: 2, minimumScaleMultiplier: 0.5 },
  color: { start: 'ffffff', end: 'ff0000' },
  speed: { start: 100, end: 10 },
  acceleration: point(0, 50),
  maxSpeed: 200,
  startRotation: { min: 0, max: 90 },
  maxParticles: 40,
  spawnType: 'burst',
  particlesPerWave: 4,
  particleSpacing: 30,
  angleStart: 10,
});

const PYLINKA = pyProject(
  [
    pySystem(
      [
        py('output.spawnPosition', { pos: py('shape.circle', { radius: 10 }) }),
        py('output.initLife', { life: py('gen.randomRange', { min: 1, max: 2 }) }),
        py('output.addForce', {
          force: py('field.gravity', { g: [0, 90] }, undefined, { knobBindings: { g: 'p' } }),
        }),
        py('output.writeColor', {
          color: py('gen.colorOverLife', { from: '#ffffffff', to: '#ff000000' }, { ease: 'sine.out' }),
        }),
      ],
      { emitter: { mode: 'burst', rate: 9, burst: { count: 5, interval: 0.5 }, prewarm: { seconds: 0.1 } } },
    ),
    pySystem([], { id: 'child', capacity: 30 }),
  ],
  {
    params: [{ id: 'p', name: 'wind', type: 'vec2', default: literal([1, 2]), min: 0, max: 9 }],
    textures: [{ id: 't', name: 'dot', src, width: 4, height: 4, cols: 2, rows: 2, pad: 0, fps: 12 }],
    systemTextures: { main: 't' },
    subEmitters: { child: 'main' },
    systemPaths: {
      main: {
        points: [
          [0, 0],
          [1, 1],
          [0, 1],
        ],
        duration: 2,
      },
    },
    editor: { nodePositions: { n_1: point(5, 5) } },
    annotations: { notes: [{ ...point(0, 0), systemId: 'main', w: 90, h: 40, text: 'Hello' }] },
  },
);

/** A file of each form that is imported, which uses many of its fields. */
export const FOREIGN_FILES = {
  'designer.plist': build({
    ...DESIGN,
    textureFileName: 'dot.png',
    textureImageData: gzipSync(PNG).toString('base64'),
  }),
  'designer.pex': pexOf({ ...DESIGN, emitterType: 1 }),
  'designer.json': JSON.stringify({ ...DESIGN, yCoordFlipped: -1 }, null, 2),
  'pixi-5.json': JSON.stringify(PIXI_5, null, 2),
  'pixi-old.json': JSON.stringify(OLD_PIXI, null, 2),
  'pylinka.json': JSON.stringify(PYLINKA, null, 2),
};
