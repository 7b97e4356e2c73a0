import fc from 'fast-check';
import { produce } from 'immer';
import { expect, test } from 'vitest';
import { editCost } from '#shared/compiler/edit-cost';
import { printEffect } from '#shared/compiler/print';
import { addNode, moveNodes, removeNodes, setOption } from '#shared/document/edits/graph';
import { promoteToKnob, renameKnob, updateKnob } from '#shared/document/edits/knobs';
import {
  moveSystem,
  renameSystem,
  setBlend,
  setCapacity,
  setEmitterMode,
  setLight,
  setOnTop,
  setPlayMode,
  setFrames,
  setSpriteChoice,
  setTexture,
} from '#shared/document/edits/systems';
import { bindKnob, setValue } from '#shared/document/edits/values';
import {
  effectOf,
  flow,
  force,
  from,
  node,
  programOf,
  randomLife,
  spray,
  system,
  tint,
} from '../../support/effects';
import { edited } from '../support/editing';

const nodes = {
  ...randomLife(1, 2),
  ...spray(50),
  ...force('g', 'field.gravity'),
  ...force('eddies', 'field.turbulence'),
  ...force('left', 'field.vortex', { strength: { knob: 'swirl' } }),
  ...force('right', 'field.vortex', { strength: from('lifetime.out') }),
  fade: node('gen.colorOverLife'),
  ...tint(from('fade.out')),
  trail: node('output.ribbon'),
  melt: node('output.dissolve'),
  map: node('output.gradientMap'),
  spare: node('gen.randomRange'),
};
const effect = effectOf([system(nodes, { emitter: flow(10) }), system({}, { id: 'other' })], {
  knobs: { swirl: { type: 'f32', value: 5 } },
});

const at = (id, port) => ({ system: 'main', node: id, port });
const withNodes = (more) => (draft) => Object.assign(draft.systems[0].nodes, more);
const costOf = (edit) => editCost(programOf(effect), programOf(edited(effect, edit)));

test.each([
  ['none', 'moving a node', moveNodes('main', { g: [5, 5] })],
  ['none', 'adding a node that reaches no output', addNode('main', 'idle', 'gen.alphaOverLife', [0, 0])],
  ['none', 'editing such a node', setValue(at('spare', 'max'), 9)],
  ['none', 'spelling a default out', withNodes({ g: node('field.gravity', { g: [0, 300] }) })],
  ['uniform', 'a literal', setValue(at('g', 'g'), [0, 1])],
  ['uniform', 'a literal set to zero', setValue(at('eddies', 'strength'), 0)],
  ['uniform', 'a literal made equal to another', setValue(at('lifetime', 'min'), 2)],
  ['uniform', 'a colour', setValue(at('fade', 'to'), [2, 1, 0, 1])],
  ['uniform', 'a knob', updateKnob('swirl', { value: 6 })],
  ['uniform', 'promotion to a knob', promoteToKnob(at('eddies', 'scale'), 'size')],
  ['uniform', 'a second use of a knob', bindKnob(at('left', 'pull'), 'swirl')],
  ['uniform', 'an ease', setOption('main', 'fade', 'ease', 'bounce.out')],
  ['uniform', 'the rate', setValue({ system: 'main', emitter: 'rate' }, 11)],
  ['uniform', "the emitter's mode", setEmitterMode('main', 'once')],
  ['uniform', "the sprite's size", setValue({ system: 'main', sprite: 'size' }, [3, 9])],
  ['uniform', 'the play mode', setPlayMode('main', 'stretch')],
  ['uniform', 'renaming a system', renameSystem('main', 'sparks')],
  ['uniform', 'renaming a knob', renameKnob('swirl', 'twist')],
  ['uniform', 'reordering systems', moveSystem('other', 0)],
  ['uniform', 'turning the glow on', setValue({ glow: 'strength' }, 1)],
  ['uniform', "a knob for the glow's radius", promoteToKnob({ glow: 'radius' }, 'halo')],
  ['uniform', "a ribbon's length", setValue(at('trail', 'length'), 5)],
  ['uniform', "a ribbon's curve", setOption('main', 'trail', 'curve', [[0, 2]])],
  ['uniform', 'hiding the sprite', setOption('main', 'trail', 'sprite', 'hidden')],
  ['uniform', "a dissolve's rim", setValue(at('melt', 'edgeWidth'), 0.2)],
  ['uniform', "a gradient map's colours", setOption('main', 'map', 'gradient', ['#123456'])],
  ['uniform', "a gradient map's source", setOption('main', 'map', 'source', 'grey')],
  ['recompile', "a ribbon's detail", setOption('main', 'trail', 'detail', 'high')],
  ['recompile', "a ribbon's picture", setOption('main', 'trail', 'picture', 'texture')],
  ['rebind', 'the light', setLight('linear')],
  ['rebind', 'which are on top', setOnTop('main', 'oldest')],
  ['rebind', 'the capacity', setCapacity('main', 100)],
  ['rebind', 'the blend mode', setBlend('main', 'multiply')],
  ['rebind', 'a texture', setTexture('main', { file: 'a.png', columns: 4 })],
  ['rebind', 'an atlas', setTexture('main', { atlas: 'a.json' })],
  ['rebind', 'an animation', setFrames('main', 'all', ['run'])],
  ['recompile', 'a random frame', setFrames('main', 'frame', [])],
  ['recompile', 'a random start', setSpriteChoice('main', 'randomStart', true)],
  ['rebind', 'the filter', setSpriteChoice('main', 'filter', 'nearest')],
  ['recompile', 'blending frames', setSpriteChoice('main', 'blendFrames', true)],
  ['recompile', 'adding a force', withNodes(force('wind', 'field.directional'))],
  ['recompile', 'adding a drag', withNodes({ air: node('output.drag') })],
  ['recompile', 'removing an output', removeNodes('main', ['tint'])],
  [
    'recompile',
    'wiring a random value in',
    withNodes(force('left', 'field.vortex', { pull: from('spare.out') })),
  ],
])('%s is the cost of %s', (cost, _, edit) => {
  expect(costOf(edit)).toBe(cost);
});

test("neither the nodes' order nor their names show in the code", () => {
  const ids = Object.keys(effect.systems[0].nodes);
  const shuffle = fc.shuffledSubarray(ids, { minLength: ids.length });
  const before = programOf(effect);
  fc.assert(
    fc.property(shuffle, (order) => {
      const reordered = produce(effect, (draft) => {
        draft.systems[0].nodes = Object.fromEntries(order.map((id) => [id, effect.systems[0].nodes[id]]));
      });
      expect(editCost(before, programOf(reordered))).toBe('none');

      const rename = (id) => `*/ evil ${order.indexOf(id)}`;
      const entries = Object.entries(effect.systems[0].nodes).map(([id, each]) => [
        rename(id),
        JSON.parse(JSON.stringify(each), (key, value) =>
          key === 'from' ? value.replace(/^\w+/, rename) : value,
        ),
      ]);
      const renamed = programOf(
        produce(effect, (draft) => void (draft.systems[0].nodes = Object.fromEntries(entries))),
      );
      expect(printEffect(renamed, 'wgsl')).toBe(printEffect(before, 'wgsl'));
      expect(editCost(before, renamed)).toBe('uniform');
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('a graph holds no instruction or attribute for a node that it lacks', () => {
  const code = (more) => printEffect(programOf(effectOf(system(more))), 'wgsl');
  expect(code({ spare: node('field.turbulence') })).not.toMatch(
    /velocity|birthRotation|integral|hash|noise|table|exp\(/,
  );
  expect(code(spray(1))).toMatch(/velocity[^]*hash/);
  expect(code({ turn: node('output.initRotation') })).toMatch(/birthRotation/);
  const spinning = { spin: node('gen.spin'), turn: node('output.writeRotation', { rot: from('spin.out') }) };
  expect(code(spinning)).not.toMatch(/integral/);
});

test('what is the same for every particle is not in the shader', () => {
  const steady = { ...force('wind', 'field.directional'), air: node('output.drag', { drag: 2 }) };
  const { wgsl } = programOf(effectOf(system(steady))).systems[0].stages.update;
  expect(wgsl).not.toMatch(/\b(cos|sin)\(/);
  // Only a newborn's drag, over its own part of a step, differs between particles.
  expect(/fn update[^}]*/.exec(wgsl)[0]).not.toMatch(/\bexp\(/);
});

test("forces and drag leave the spawn stage's code alone", () => {
  const spawnOf = (more) =>
    programOf(effectOf(system({ ...spray(1), ...more }))).systems[0].stages.spawn.wgsl;
  const more = { ...force('swirl', 'field.turbulence'), air: node('output.drag') };
  expect(spawnOf(more)).toBe(spawnOf({}));
});

test('a system without a ribbon or a material stores and computes nothing for them', () => {
  const [, { layout, sprite, stages, wgsl, js }] = programOf(effect).systems;
  expect([layout.history.strideWords, sprite.fields.length, stages.ribbon]).toEqual([0, 5, undefined]);
  expect(wgsl + js).not.toMatch(/ribbon|ghost|history|dissolve|mapping/i);
});
