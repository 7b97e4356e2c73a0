import { expect, test } from 'vitest';
import { completionsAt, wordAt } from '#shared/expression/assist';
import { differingPart, startsUndoStep } from '../../../renderer/code/typing';

/** `|` is the cursor. */
const at = (ask) => (text) => ask(text.replace('|', ''), text.indexOf('|'));
const offered = (text) => at(completionsAt)(text).map(({ name }) => name);
const hovered = at(wordAt);

test('completion offers what can stand at the cursor', () => {
  expect(offered('in a = 1; |')).toEqual(['in', 'let', 'out']);
  expect(offered('in a: ve|')).toEqual(expect.arrayContaining(['vec2', 'color']));
  const inFormula = offered('in pull = 4; let gap = pu|; let later = 1;');
  expect(inFormula).toEqual(expect.arrayContaining(['pull', 'velocity', 'TAU', 'smoothstep', 'vec2']));
  for (const tooLate of ['gap', 'later']) expect(inFormula).not.toContain(tooLate);
  for (const text of ['let na|', 'out a = velocity.|', '// no|', 'out a = 12|', 'out a = #ff|'])
    expect(offered(text), text).toEqual([]);
});

test('a hover gives the type and the help', () => {
  const source = 'in aim = vec2(0, 1); // Where to.\nlet far = length(aim) > 9;\nin age = #fff;\n';
  expect(hovered(`${source}out a = a|im;`)).toMatchObject({ signature: 'in aim: vec2', help: 'Where to.' });
  expect(hovered(`${source}out a = f|ar;`).signature).toBe('let far: bool');
  expect(hovered(`${source}out |a = aim * 2;`).signature).toBe('out a: vec2');
  expect(hovered(`${source}out a = a|ge;`).signature).toBe('in age: color');
  expect(hovered('out a = a|ge;')).toMatchObject({ signature: 'age: f32', help: 'Seconds since its birth.' });
  expect(hovered('out a = no|ise(1);').signature).toBe('noise(point: f32 | vec2, speed?: f32) -> f32');
  expect(hovered('out a = unkn|own;')).toBeUndefined();
});

test('the difference of two texts is the least that must be replaced', () => {
  expect(differingPart('a + b', 'a + 2 * b')).toEqual({ start: 4, end: 4, inserted: '2 * ' });
  expect(differingPart('aaa', 'aa')).toEqual({ start: 2, end: 3, inserted: '' });
});

test('typing is one undo step until a pause, a new line or a jump', () => {
  const key = (start, atMs, inserted = 'x') => ({ start, end: start, inserted, atMs });
  const nexts = [key(51, 200), key(51, 5000), key(51, 200, '\n'), key(3, 200)];
  expect(nexts.map((next) => startsUndoStep(key(50, 0), next))).toEqual([false, true, true, true]);
});
