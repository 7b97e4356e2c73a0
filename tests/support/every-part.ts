import { effectOf, force, from, life, node, once, spray, system, tint } from './effects';

const parents = system(
  {
    ...life({ knob: 'life' }),
    ...spray(120),
    ramp: node('gen.gradientOverLife', {}, { gradient: { knob: 'colors' } }),
    ...tint(from('ramp.out')),
    dissolve: node('output.dissolve', { amount: { knob: 'gone' } }),
    trail: node('output.ribbon', { width: 14 }),
  },
  {
    emitter: once(5, { repeat: 'whenDead', pause: 0.1, path: 'circle', pathScale: 0.3 }),
    sprite: { size: 60 },
  },
);

const children = system(
  {
    ...life(1),
    spawn: node('output.spawnPosition'),
    ...spray(60),
    ...force('flock', 'field.flock'),
    ...tint('#40c060'),
    burst: node('output.deathBurst', { countMin: 2, countMax: 2 }),
  },
  { id: 'children', emitter: { parent: 'main' }, sprite: { size: 30 } },
);

/** An effect that needs each optional part of the runtime. By step 24 it has children, and has played again. */
export const EVERY_PART = effectOf([parents, children], {
  glow: { strength: 0.5, radius: 24, threshold: 0.2 },
  knobs: {
    life: { type: 'f32', value: 0.1 },
    colors: { type: 'gradient', value: ['#ff0000', '#0000ff'] },
    gone: {
      type: 'f32',
      value: 0,
      keys: [
        { time: 0, value: 0, ease: 'sine.out' },
        { time: 2, value: 0.5 },
      ],
    },
  },
});
