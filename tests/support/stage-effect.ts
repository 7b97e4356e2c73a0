import { bornAt, effectOf, force, from, life, node, once, system } from './effects';

/** A small world by the conventions of the real ones: 100 particles on a spring, in a disc or in a text. */
export function effectFor({ text = undefined, stiffness = 4 } = {}) {
  const knobs = {
    count: { type: 'f32', value: 100, min: 5, max: 150 },
    size: { type: 'f32', value: 60, max: 400 },
    stiffness: { type: 'f32', value: stiffness, min: 1, max: 10 },
    palette: { type: 'gradient', value: ['#400', '#440'] },
  };
  const nodes = {
    place: text ? node('shape.text', { size: 200 }, { text }) : node('shape.disc', { radius: 300 }),
    ...bornAt(from('place.pos')),
    ...life(1e6),
    ...force('pull', 'field.spring', { stiffness: { knob: 'stiffness' } }),
    ...force('shock', 'field.pointerShock'),
    pick: node('gen.randomColor', {}, { gradient: { knob: 'palette' } }),
    tint: node('output.writeColor', { color: from('pick.out') }),
  };
  const settings = { id: 'particles', capacity: 150, blend: 'add', sprite: { size: { knob: 'size' } } };
  return effectOf(system(nodes, { ...settings, emitter: once({ knob: 'count' }) }), {
    knobs,
    presets: { Tight: { stiffness: 8, count: 50 } },
    stage: {
      controls: {
        count: { knob: 'count' },
        size: { knob: 'size' },
        force: { knob: 'stiffness', label: 'spring' },
      },
      palette: 'palette',
    },
  });
}
