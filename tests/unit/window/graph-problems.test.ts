import { expect, test } from 'vitest';
import { problemsIn } from '../../../renderer/document/shown-problems';

test('a problem shows on the use that leads to it, and on its own node once that is entered', () => {
  const problem = { system: 'main', node: 'gust', inside: ['wind'], port: 'angle', message: 'Bad.' };
  const seenFrom = (...path) => problemsIn([problem], { systemId: 'main', graphId: '', path });
  expect(seenFrom()).toEqual([
    { system: 'main', node: 'gust', inside: ['wind'], message: 'In "wind": Bad.' },
  ]);
  expect(seenFrom('gust')).toEqual([{ system: 'main', node: 'wind', port: 'angle', message: 'Bad.' }]);
  expect(seenFrom('gust2')).toEqual([]);
});
