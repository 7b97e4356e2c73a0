import { produce } from 'immer';
import { expect, test } from 'vitest';
import { withoutBypassed } from '#shared/compiler/bypass';
import { compileEffect } from '#shared/compiler/compile';
import { dissolveNodes, setBypass } from '#shared/document/edits/bypass';
import { effectOf, force, from, node, programOf, system } from '../../support/effects';

const off = (each) => ({ ...each, bypass: true });
const effectWith = (nodes) => effectOf(system(nodes), { knobs: { k: { type: 'f32', value: 2 } } });
function compiled(nodes) {
  const effect = effectWith(nodes);
  programOf(effect);
  return withoutBypassed(effect.systems[0], effect).nodes;
}
const CHAIN = {
  age: node('input.age'),
  pull: node('field.gravity'),
  scaled: node('math.mul', { a: from('age.out'), b: from('pull.force') }),
  more: node('math.add', { a: [1, 1], b: from('scaled.out') }),
  push: node('output.addForce', { force: from('more.out') }),
};

test('maths hands on the wire that has the type of its result, through any number of nodes', () => {
  const nodes = compiled({ ...CHAIN, scaled: off(CHAIN.scaled), more: off(CHAIN.more) });
  expect(nodes.push.in).toEqual({ force: from('pull.force') });
});

test('a knob is handed on where no wire fits', () => {
  const half = off(node('math.mul', { a: 0.5, b: { knob: 'k' } }));
  expect(compiled({ half, slow: node('output.drag', { drag: from('half.out') }) }).slow.in).toEqual({
    drag: { knob: 'k' },
  });
});

test("a field's centre is not handed on as a force", () => {
  const { swirl, swirlSum } = force('swirl', 'field.vortex', { center: from('here.out') });
  expect(compiled({ here: node('input.position'), swirl: off(swirl), swirlSum }).swirlSum.in).toEqual({});
});

test('an absent force is zero, and keeps the types downstream', () => {
  expect(compiled({ ...CHAIN, pull: off(CHAIN.pull) }).scaled.in.b).toEqual([0, 0]);
});

test('a bypassed output, a faulty node and a cycle cost nothing and are no error', () => {
  const { systems } = programOf(
    effectWith({
      ...CHAIN,
      push: off(CHAIN.push),
      odd: off(node('no.such')),
      loop: off(node('math.add', { a: from('loop.out') })),
      reader: node('math.add', { a: from('loop.out'), b: from('odd.out') }),
    }),
  );
  expect(systems[0].wgsl).toBe(programOf(effectWith({})).systems[0].wgsl);
});

test('bringing back an output that must be alone bypasses the other', () => {
  const before = effectWith({ old: off(node('output.writeAlpha')), next: node('output.writeAlpha') });
  const after = produce(before, setBypass('main', ['old'], false));
  expect(after.systems[0].nodes.old).not.toHaveProperty('bypass');
  expect(after.systems[0].nodes.next.bypass).toBe(true);
  expect(compileEffect(after).diagnostics).toEqual([]);
});

test('deleting with reconnection joins the wire across the gap', () => {
  const { nodes } = produce(effectWith(CHAIN), dissolveNodes('main', ['scaled', 'more'])).systems[0];
  expect(Object.keys(nodes)).toEqual(['spawn', 'life', 'age', 'pull', 'push']);
  expect(nodes.push.in).toEqual({ force: from('pull.force') });
});
