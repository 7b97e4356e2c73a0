import { expect, test } from 'vitest';
import { inputAt } from '#shared/document/address';
import { connect, removeNodes } from '#shared/document/edits/graph';
import { setValue } from '#shared/document/edits/values';
import { History } from '#shared/document/history';
import { effectOf, node, randomLife, system } from '../../support/effects';

const start = effectOf(system({ ...randomLife(1, 2), other: node('gen.randomRange') }));
const MAX = { system: 'main', node: 'lifetime', port: 'max' };
const LIFE = { system: 'main', node: 'life', port: 'life' };

test('a drag of 100 events is one step', () => {
  const history = new History(start);
  const drag = history.begin('Change max');
  for (let event = 1; event <= 100; event++) drag.apply(setValue(MAX, 2 + event));
  drag.commit();
  history.undo();
  expect([history.current, history.undoLabel, history.redoLabel]).toEqual([start, undefined, 'Change max']);
  history.redo();
  expect(inputAt(history.current, MAX)).toBe(102);
});

test('a gesture that ends where it began, or is cancelled, is no step and keeps the redo', () => {
  const history = new History(start);
  history.apply('First', setValue(MAX, 9));
  history.undo();
  for (const [values, ending] of [
    [[], 'commit'],
    [[5, 2], 'commit'],
    [[5], 'revert'],
  ]) {
    const gesture = history.begin('Nothing');
    for (const value of values) gesture.apply(setValue(MAX, value));
    gesture[ending]();
    expect(history.current).toBe(start);
  }
  expect([history.undoLabel, history.redoLabel]).toEqual([undefined, 'First']);
});

test('an undo in the middle of a drag ends it', () => {
  const history = new History(start);
  const drag = history.begin('Change max');
  drag.apply(setValue(MAX, 5));
  history.undo();
  drag.apply(setValue(MAX, 6));
  drag.commit();
  expect([history.current, history.undoLabel]).toEqual([start, undefined]);
});

test('a wire dropped on an occupied input, and a node deleted with its wires, each undo in one step', () => {
  const history = new History(start);
  history.apply('Connect', connect('main', { node: 'other', port: 'out' }, { node: 'life', port: 'life' }));
  history.apply('Delete', removeNodes('main', ['other']));
  expect(inputAt(history.current, LIFE)).toBeUndefined();
  history.undo();
  expect(inputAt(history.current, LIFE)).toEqual({ from: 'other.out' });
  history.undo();
  expect(inputAt(history.current, LIFE)).toEqual({ from: 'lifetime.out' });
});
