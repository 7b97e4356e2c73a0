import { expect, test } from 'vitest';
import { compileEffect } from '#shared/compiler/compile';
import { effectOf, force, node, programOf, system } from '../support/effects';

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
