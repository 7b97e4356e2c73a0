import { readFileSync } from 'node:fs';
import { produce } from 'immer';
import { expect, test } from 'vitest';
import { compileEffect } from '#shared/compiler/compile';
import { readEffect } from '#shared/document/read';
import { effectOf, flow, force, from, life, node, programOf, system, tint } from '../../support/effects';
import { exampleFile } from '../../support/examples';

test('an earlier program changes nothing in what is compiled', () => {
  const effects = [
    force('pull', 'field.gravity'),
    force('pull', 'field.gravity', { g: [5, 5] }),
    force('pull', 'field.vortex'),
    { tail: node('output.ribbon', { length: 0.2 }) },
    { tail: node('output.ribbon', { length: 2 }) },
  ].map((nodes) => effectOf(system(nodes)));
  const programs = effects.map(programOf);
  effects.forEach((effect, index) => {
    expect(compileEffect(effect, programs.at(index - 1)).program).toEqual(programs[index]);
  });
});

test('an edit compiles the family that it touches, and keeps the other systems', () => {
  const text = readFileSync(exampleFile('fireworks'), 'utf8');
  const effect = produce(readEffect(text), ({ systems }) => void systems.unshift(system()));
  const earlier = programOf(effect);
  const stars = effect.systems.findIndex(({ id }) => id === 'stars');
  const edits = [
    [(draft) => (draft.systems[0].capacity = 7), [1, 2, 3, 4, 5, 6]],
    // What a child no longer inherits, its parent no longer stores.
    [(draft) => (draft.systems[stars].nodes.color.bypass = true), [0]],
    [(draft) => (draft.systems.at(-1).emitter.parent = 'main'), []],
    [(draft) => draft.systems.pop(), []],
    [(draft) => (draft.knobs.stars.value = 3), [0]],
  ];
  for (const [edit, keptIndexes] of edits) {
    const edited = produce(effect, (draft) => void edit(draft));
    const { program, diagnostics } = compileEffect(edited, earlier);
    expect({ program, diagnostics }).toEqual(compileEffect(edited));
    const kept = program.systems.flatMap((each, index) => (each === earlier.systems[index] ? index : []));
    expect(kept).toEqual(keptIndexes);
  }
});

test('a knob compiles the systems that read it, also through a subgraph', () => {
  const lasting = {
    outputs: [{ name: 'sec', type: 'f32' }],
    nodes: {
      twice: node('math.mul', { a: { knob: 'span' }, b: 2 }),
      out: node('ports.outputs', { sec: from('twice.out') }),
    },
  };
  const effect = effectOf(
    [system({ use: node('subgraph.lasting'), ...life(from('use.sec')) }), system({}, { id: 'other' })],
    { knobs: { span: { type: 'f32', value: 1 } }, subgraphs: { lasting } },
  );
  const earlier = programOf(effect);
  const edited = produce(effect, ({ knobs }) => void (knobs.span.value = 3));
  const { systems } = compileEffect(edited, earlier).program;
  expect(systems[0].longestLifeSec).toBe(6);
  expect(systems[1]).toBe(earlier.systems[1]);
});

test('a knob compiles its readers wherever they bind it, and no system that only spells its name', () => {
  const [knob, ramp] = [{ knob: 'amount' }, { knob: 'ramp' }];
  const readers = [
    system({}, { emitter: flow(knob) }),
    system({}, { sprite: { size: knob } }),
    system(force('pull', 'field.vortex', { strength: knob })),
    system({ ramp: node('gen.gradientOverLife', {}, { gradient: ramp }), ...tint(from('ramp.out')) }),
    // It hands the knob on only while that is a number.
    system({
      span: { ...node('math.add', { a: { knob: 'span' } }), bypass: true },
      ...life(from('span.out')),
    }),
    system({}, { $note: knob }),
  ];
  const knobs = {
    amount: { type: 'f32', value: 1 },
    ramp: { type: 'gradient', value: ['#000000', '#ffffff'] },
    span: { type: 'f32', value: 1 },
  };
  const effect = effectOf(
    readers.map((each, index) => ({ ...each, id: `system${index}` })),
    { knobs },
  );
  const earlier = programOf(effect);
  const edits = [
    [(draft) => (draft.amount.value = 2), [0, 1, 2]],
    [(draft) => (draft.ramp.value[0] = '#ff0000'), [3]],
    [(draft) => (draft.span = { type: 'bool', value: true }), [4]],
  ];
  for (const [edit, compiledIndexes] of edits) {
    const edited = produce(effect, (draft) => void edit(draft.knobs));
    const { program } = compileEffect(edited, earlier);
    expect(program).toEqual(programOf(edited));
    const compiled = program.systems.flatMap((each, index) => (each === earlier.systems[index] ? [] : index));
    expect(compiled).toEqual(compiledIndexes);
  }
});
