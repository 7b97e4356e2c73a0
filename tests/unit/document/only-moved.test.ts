import { produce } from 'immer';
import { expect, test } from 'vitest';
import { addNode, moveNodes, setOption } from '#shared/document/edits/graph';
import { setValue } from '#shared/document/edits/values';
import { onlyMoved } from '#shared/document/only-moved';
import { effectOf, node, system } from '../../support/effects';

const effect = effectOf(system({ at: node('math.expression', { at: [1, 2] }) }));

test.each([
  ['a move', true, moveNodes('main', { life: [5, 5], at: [9, 9] })],
  ['an input that is called "at"', false, setValue({ system: 'main', node: 'at', port: 'at' }, [3, 4])],
  ['an option', false, setOption('main', 'at', 'source', 'out a = 1;')],
  ['a new node', false, addNode('main', 'age', 'input.age', [0, 0])],
])('%s is only a move: %s', (_, expected, edit) => {
  expect(onlyMoved(effect, produce(effect, edit))).toBe(expected);
});
