import { expect, test } from 'vitest';
import { compileEffect } from '#shared/compiler/compile';
import { emitAlone, setTrigger, triggerOf } from '#shared/document/edits/family';
import { duplicateSystem } from '#shared/document/edits/systems';
import { effectOf, node, programOf, system } from '../../support/effects';
import { edited } from '../support/editing';

const child = (nodes = {}) => system(nodes, { id: 'child', emitter: { parent: 'main' } });

test.each(['birth', 'death', 'collision', 'path'])('a child can go from any moment to %s', (trigger) => {
  for (const first of ['birth', 'death', 'collision', 'path']) {
    const effect = edited(
      effectOf([system(), child()]),
      setTrigger('child', first),
      setTrigger('child', trigger),
    );
    expect(programOf(effect).systems[1].parent.trigger).toBe(trigger);
    expect(triggerOf(effect.systems[1], effect)).toBe(trigger);
    expect(Object.keys(effect.systems[1].nodes)).toEqual(['spawn', 'life', 'fromParent']);
    expect(compileEffect(edited(effect, emitAlone('child', 'once'))).diagnostics).toEqual([]);
  }
});

test('a burst that becomes a trail keeps its place and its share of the velocity', () => {
  const pop = { ...node('output.deathBurst', { countMin: 3, inheritVelocity: 0.5 }), at: [4, 5] };
  expect(
    edited(effectOf([system(), child({ pop })]), setTrigger('child', 'path')).systems[1].nodes.pop,
  ).toEqual({
    kind: 'output.parentTrail',
    in: { inheritVelocity: 0.5 },
    at: [4, 5],
  });
});

test('a duplicate follows its original and is its equal', () => {
  const { systems } = edited(effectOf([system(), child()]), duplicateSystem('main', 'copy'));
  expect(systems).toEqual([system(), system({}, { id: 'copy' }), child()]);
});
