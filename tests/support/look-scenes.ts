import { bornAt, flow, from, launch, life, node, tint } from './effects';
import { imageOf } from './images';

const MATERIAL = {
  age: node('input.ageNormalized'),
  melt: node('output.dissolve', { amount: from('age.out'), edgeWidth: 0.15, edgeColor: [2, 1, 0.2, 1] }),
  map: node('output.gradientMap', { scale: 1.2 }),
};

const ribbon = (inputs, options = {}) => ({ trail: node('output.ribbon', inputs, options) });

const swarm = (nodes, rest = {}) => ({
  id: 'swarm',
  emitter: flow(500),
  sprite: { size: [70, 50] },
  ...rest,
  nodes: {
    area: node('shape.rectangle', { size: [500, 260] }),
    ...bornAt(from('area.pos')),
    ...life(0.3),
    spread: node('gen.randomVec2', { min: [-500, -700], max: [500, 100] }),
    ...launch(from('spread.out')),
    fall: node('output.addForce', { force: [0, 3000] }),
    hue: node('gen.randomColor'),
    ...tint(from('hue.out')),
    ...nodes,
  },
});

/** Busy pictures after 24 steps, on which all three drawers must agree: a system, and the effect's own fields. */
export const LOOK_SCENES = {
  'the oldest on top': [swarm({}, { onTop: 'oldest' })],
  'a dissolve': [swarm({ age: MATERIAL.age, melt: MATERIAL.melt }, { blend: 'add' })],
  'a gradient map': [swarm({ map: MATERIAL.map })],
  ribbons: [swarm(ribbon({ width: 14 }), { sprite: { size: 12 }, onTop: 'oldest' })],
  'ribbons thinner than a pixel': [
    swarm(ribbon({ width: 0.8, softness: 0, color: [2, 2, 2, 1] }), {
      sprite: { size: 0 },
      blend: 'add',
      emitter: flow(1200),
    }),
  ],
  'textured ribbons that dissolve': [
    swarm(
      {
        ...MATERIAL,
        ...ribbon({ width: 90, repeat: 3, inherit: 0 }, { picture: 'texture', sprite: 'hidden' }),
      },
      { blend: 'add' },
    ),
  ],
  'a glow': [
    swarm({}, { sprite: { size: 16 }, blend: 'add' }),
    { glow: { strength: 2, radius: 50, threshold: 0.45 } },
  ],
  'a glow on screen blending': [
    swarm({}, { sprite: { size: 24 }, blend: 'screen' }),
    { glow: { strength: 3, radius: 9 } },
  ],
  'a dissolve and a gradient map, multiplied': [swarm(MATERIAL, { blend: 'multiply' })],
  'ribbons, materials and a glow in linear light': [
    swarm({ ...MATERIAL, ...ribbon({ width: 14 }) }, { sprite: { size: 40 } }),
    { light: 'linear', glow: { strength: 1, radius: 20, threshold: 0.6 } },
  ],
};

/** Three islands of busy colours, each of another size. */
export const BLOCKS = imageOf(200, 90, (x, y) => {
  const isInside = x % 67 < 60 - 9 * Math.floor(x / 67) && y < 89 - 20 * Math.floor(x / 67);
  return [(x * x * 7) % 256, (y * 37) % 256, (x * y) % 256, isInside ? 120 + (x % 100) : 0];
});

/** It blends the islands of the texture `blocks`, at sizes that take several mipmaps. */
export const frameScene = (filter) =>
  swarm(
    {
      zoom: node('gen.randomRange', { min: 0.1, max: 1.4 }),
      scale: node('output.writeScale', { scale: from('zoom.out') }),
      angle: node('gen.randomRange', { max: 6.28 }),
      turn: node('output.initRotation', { rot: from('angle.out') }),
    },
    { sprite: { texture: 'blocks', randomStart: true, blendFrames: true, filter } },
  );
