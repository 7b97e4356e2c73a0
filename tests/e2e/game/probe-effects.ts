import { effectOf, life, node, once, spray, system, tint } from '../../support/effects';
import { EVERY_PART } from '../../support/every-part';

/** Of the probe's canvas, in device pixels. */
export const SIDE_PX = 192;

const puffs = (blend, color, nodes = {}) =>
  system(
    { ...life(1), ...tint(color), ...spray(200), ...nodes },
    { id: blend, blend, emitter: once(6), sprite: { size: 70 } },
  );
/** The effects that `probe-page.js` plays beside the game's own. */
export const PROBES = {
  block: effectOf(
    system(
      { ...life({ knob: 'life' }), ...tint({ knob: 'color' }) },
      { capacity: 1, sprite: { size: [40, 20], texture: 'white' } },
    ),
    {
      knobs: { life: { type: 'f32', value: 1000 }, color: { type: 'color', value: '#ff8040' } },
      textures: { white: { file: 'white.png' } },
    },
  ),
  blends: effectOf([
    puffs('normal', '#e0c090a0', { trail: node('output.ribbon', { width: 12 }) }),
    puffs('multiply', '#ff4020'),
    puffs('add', '#502808'),
    puffs('screen', '#2060e0'),
  ]),
  parts: EVERY_PART,
  lamp: effectOf(
    system(
      { ...life(1000), ...tint({ knob: 'color' }) },
      { capacity: 1, sprite: { size: 12, texture: 'white' } },
    ),
    {
      knobs: {
        color: { type: 'color', value: '#ffffff' },
        strength: { type: 'f32', value: 1 },
        radius: { type: 'f32', value: 10 },
      },
      glow: { strength: { knob: 'strength' }, radius: { knob: 'radius' }, threshold: 0 },
      textures: { white: { file: 'white.png' } },
    },
  ),
  // It is below its threshold, and so has a plate of its own with no halo.
  light: effectOf(
    system(
      { ...life(1000), ...tint('#003333') },
      { capacity: 1, blend: 'add', sprite: { size: 20, texture: 'white' } },
    ),
    { glow: { strength: 1, threshold: 1 }, textures: { white: { file: 'white.png' } } },
  ),
  linear: effectOf(puffs('add', '#c06020'), { light: 'linear' }),
};

/**
 * What is compared with `sparkloom render`. The float texture, its two parts and the canvas each round by up to
 * half a level.
 */
export const PICTURES = [
  // Each drawer moves corners to a grid of its own, which shows on the edges of thin, bright sparks.
  {
    name: 'explosion',
    file: 'effects/explosion',
    steps: 12,
    background: '#305878',
    levels: 3,
    strays: 0.01,
  },
  { name: 'blends', file: 'blends', steps: 15, background: '#709858', levels: 2 },
  { name: 'parts', file: 'parts', steps: 24, background: '#000000', levels: 3, strays: 0.002 },
  { name: 'linear', file: 'linear', steps: 15, background: '#000000', levels: 2 },
];
