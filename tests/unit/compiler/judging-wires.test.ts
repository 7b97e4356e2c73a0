import { expect, test } from 'vitest';
import { outputTypes, wireProblem } from '#shared/compiler/wiring';
import { effectOf, from, life, node, system } from '../../support/effects';
import { port } from '../support/editing';

const wired = effectOf(
  system({
    age: node('input.age'),
    disc: node('shape.disc'),
    shade: node('math.mul', { a: '#ff0000', b: from('age.out') }),
    reach: node('math.mul', { a: 2, b: from('disc.pos') }),
    half: node('math.div'),
    ...life(from('half.out')),
  }),
);

test('types are inferred through maths', () => {
  expect(Object.fromEntries(outputTypes(wired, 'main'))).toMatchObject({
    'shade.out': 'color',
    'reach.out': 'vec2',
    'half.out': 'f32',
  });
});

test.each([
  ['disc.pos', 'spawn.pos', undefined],
  ['age.out', 'spawn.pos', /type/],
  ['reach.out', 'disc.radius', /cycle/],
  ['disc.pos', 'half.a', /"life" takes the type f32/],
  ['age.out', 'half.a', /spawn stage/],
])('a wire from %s to %s is judged by all that it would break', (source, destination, problem) => {
  expect(wireProblem(wired, 'main', port(source), port(destination))).toEqual(
    problem && expect.stringMatching(problem),
  );
});
