import { produce } from 'immer';
import { describe, expect, test } from 'vitest';
import { copyNodes, readClipping, writeClipping } from '#shared/document/clipping';
import { duplicateNodes, pasteNodes } from '#shared/document/edits/paste';
import { effectOf, from, node, programOf, system } from '../../support/effects';

const power = { type: 'f32', value: 40 };
const heat = {
  type: 'gradient',
  value: [
    [0, '#ff0000'],
    [1, '#0000ff'],
  ],
};
const SOURCE = effectOf(
  system({
    clock: node('input.time'),
    wind: {
      ...node('field.directional', { strength: { knob: 'power' }, angle: from('clock.out') }),
      at: [0, 0],
    },
    push: { ...node('output.addForce', { force: from('wind.force') }), at: [200, 10] },
    ramp: node('gen.gradientOverLife', {}, { gradient: { knob: 'heat' } }),
    tint: node('output.writeColor', { color: from('ramp.out') }),
    logo: node('shape.mask', {}, { image: 'art' }),
  }),
  { knobs: { power, heat, other: power }, textures: { art: { file: 'a.png' }, spare: { file: 'b.png' } } },
);
const copied = (...ids) => readClipping(writeClipping(copyNodes(SOURCE, 'main', ids)));
const paste = (effect, clipping) => produce(effect, pasteNodes('main', clipping, [5, 7]));

test('a copy holds the knobs and textures in use, and only the wires among its nodes', () => {
  const { knobs, textures, nodes } = copied('wind', 'push', 'ramp', 'logo');
  expect(knobs).toEqual({ power, heat });
  expect(textures).toEqual({ art: { file: 'a.png' } });
  expect(nodes.wind.in).toEqual({ strength: { knob: 'power' } });
  expect(nodes.push.in).toEqual({ force: from('wind.force') });
});

describe('pasting', () => {
  test('in the same effect renames the nodes, follows their wires and shares the rest', () => {
    const { knobs, textures, systems } = paste(SOURCE, copied('wind', 'push', 'logo'));
    expect([knobs, textures]).toEqual([SOURCE.knobs, SOURCE.textures]);
    expect(systems[0].nodes.push2).toEqual({
      ...node('output.addForce', { force: from('wind2.force') }),
      at: [205, 17],
    });
  });

  test('beside different namesakes takes new names, once however often it is pasted', () => {
    const target = effectOf(system(), {
      knobs: { power: { type: 'f32', value: 1 }, heat: power },
      textures: { art: { file: 'mine.png' } },
    });
    const clipping = copied('wind', 'ramp', 'logo');
    const twice = paste(paste(target, clipping), clipping);
    expect(twice.knobs).toEqual({ ...target.knobs, power2: power, heat2: heat });
    expect(twice.textures).toEqual({ art: { file: 'mine.png' }, art2: { file: 'a.png' } });
    expect(twice.systems[0].nodes).toMatchObject({
      wind2: { in: { strength: { knob: 'power2' } } },
      ramp2: { options: { gradient: { knob: 'heat2' } } },
      logo2: { options: { image: 'art2' } },
    });
    programOf(twice);
  });

  test('shares a keyed knob only with one that has the same keys', () => {
    const keyed = {
      ...power,
      keys: [
        { time: 0, value: 1 },
        { time: 2, value: 5 },
      ],
    };
    const clipping = { ...copied('wind'), knobs: { power: keyed } };
    const twice = paste(paste(SOURCE, clipping), clipping);
    expect(twice.knobs).toEqual({ ...SOURCE.knobs, power2: keyed });
    expect(twice.systems[0].nodes.wind2.in.strength).toEqual({ knob: 'power2' });
  });

  test('an output that must be alone takes over, and the other is kept, bypassed', () => {
    const pasted = paste(SOURCE, copied('ramp', 'tint'));
    expect(pasted.systems[0].nodes.tint).toEqual({ ...SOURCE.systems[0].nodes.tint, bypass: true });
    expect(programOf(pasted).systems[0].liveNodes).toEqual(expect.arrayContaining(['ramp2', 'tint2']));
  });

  test('a wire out of the text does not latch on to a node that is there', () => {
    const clipping = {
      sparkloomNodes: 1,
      nodes: { constructor: node('output.addForce', { force: from('wind.force') }) },
    };
    expect(paste(SOURCE, clipping).systems[0].nodes.constructor).toEqual({ kind: 'output.addForce' });
  });
});

test('a duplicate is fed as its original is, and leaves the effect valid', () => {
  const effect = produce(SOURCE, duplicateNodes('main', ['wind', 'push', 'tint'], [0, 100]));
  expect(effect.systems[0].nodes).toMatchObject({
    wind2: { in: { angle: from('clock.out') }, at: [0, 100] },
    push2: { in: { force: from('wind2.force') } },
    tint2: { bypass: true },
  });
  programOf(effect);
});

test('other text is no clipping', () => {
  expect(['', 'hello', JSON.stringify(SOURCE)].map(readClipping)).toEqual([undefined, undefined, undefined]);
});

const withOption = (json) =>
  `{"sparkloomNodes": 1, "nodes": {"a": {"kind": "x", "options": {"o": ${json}}}}}`;
test.each([
  ['{"sparkloomNodes": 2, "nodes": {}}', /newer/],
  ['{"sparkloomNodes": 1, "nodes": {"a": {"kind": 3}}}', /nodes.a.kind/],
  ['{"sparkloomNodes": 1, "nodes": {"__proto__": {"kind": "x"}}}', /__proto__/],
  ['{"sparkloomNodes": 1, "nodes": {"a": {', /cut short/],
  ['{"sparkloomNodes": 1, "knobs": {"k": {"type": "text"}}, "nodes": {}}', /knobs.k/],
  [withOption('['.repeat(27) + ']'.repeat(27)), /nested/],
  [withOption('1e999'), /too large/],
])('%s is refused', (text, reason) => {
  expect(() => readClipping(text)).toThrow(reason);
});
