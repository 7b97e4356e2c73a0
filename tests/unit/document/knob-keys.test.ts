import { expect, test } from 'vitest';
import { compileEffect } from '#shared/compiler/compile';
import { editCost } from '#shared/compiler/edit-cost';
import { moveKey, removeKey, setKey, setKeyEase, setKnobValueAt } from '#shared/document/edits/keys';
import { knobValueAt } from '#shared/ramps/knob-keys';
import { bake, centroid, square } from '../../support/baking';
import { effectOf, flow, life, programOf, system } from '../../support/effects';
import { edited } from '../support/editing';

const knob = { knob: 'k' };
const keyed = (type, ...keys) => ({
  type,
  value: keys[0][1],
  keys: keys.map(([time, value, ease]) => ({ time, value, ...(ease && { ease }) })),
});
const withKnob = (subject, k) => effectOf(subject, { knobs: { k } });
const codesOf = (effect) => compileEffect(effect).diagnostics.map(({ code }) => code);

test('a value follows its ease between keys, and rests beyond them', () => {
  const number = keyed('f32', [1, 10, 'cubic.in'], [3, 90, 'hold'], [4, 0]);
  expect([0, 2, 3.9, 4, 9].map((sec) => knobValueAt(number, sec))).toEqual([10, 20, 90, 0, 0]);
  expect(knobValueAt(keyed('vec2', [0, [0, 8]], [4, [4, 0]]), 1)).toEqual([1, 6]);
  expect(knobValueAt(keyed('bool', [0, false], [1, true]), 0.99)).toBe(false);
});

test.each([
  ['key-order', keyed('f32', [1, 1], [1, 2])],
  ['out-of-range', keyed('f32', [-1, 1])],
  ['out-of-range', keyed('f32', [0, 1], [1, -5], [2, 1])],
  ['wrong-type', keyed('f32', [0, 1], [1, [1, 2]])],
  ['unknown-ease', keyed('f32', [0, 1, 'quad'], [1, 2])],
  ['limit', keyed('f32', ...Array.from({ length: 65 }, (_, sec) => [sec, 1]))],
])('faulty keys on a rate are an error: %s', (code, k) => {
  expect(codesOf(withKnob(system({}, { emitter: flow(knob) }), k))).toEqual([code]);
});

test('keying a knob changes values and no code', () => {
  const [before, after] = [{ type: 'f32', value: 1 }, keyed('f32', [0, 1], [1, 2])].map((k) =>
    programOf(withKnob(system(life(knob)), k)),
  );
  expect(editCost(before, after)).toBe('uniform');
});

test('the longest life is the peak of its keys, with the overshoot of an ease', () => {
  const longest = (k) => programOf(withKnob(system(life(knob)), k)).systems[0].longestLifeSec;
  expect(longest(keyed('f32', [0, 1], [1, 5], [2, 1]))).toBe(5);
  expect(longest(keyed('f32', [0, 1, 'back.out'], [1, 2]))).toBeCloseTo(2.1, 2);
});

test('the capacity warning counts what a brief peak of the rate really gives', () => {
  const peak = keyed('f32', [0, 0, 'hold'], [1, 6000, 'hold'], [1.1, 0]);
  const codesAt = (capacity) => codesOf(withKnob(system(life(2), { capacity, emitter: flow(knob) }), peak));
  expect([codesAt(599), codesAt(600)]).toEqual([['overflow'], []]);
});

test('edits keep keys in order and one to a step, and the last to go leaves its value', () => {
  let effect = withKnob(system(), { type: 'f32', value: 1 });
  const after = (...edits) => (effect = edited(effect, ...edits)).knobs.k;
  expect(after(setKnobValueAt('k', 2, 5))).toEqual({ type: 'f32', value: 2 });
  after(setKey('k', 2), setKnobValueAt('k', 10, 0), setKey('k', 0.5), setKnobValueAt('k', 3, 2.001));
  expect(effect.knobs.k.keys).toEqual(keyed('f32', [0, 10], [0.5, 8], [2, 3]).keys);
  after(setKeyEase('k', 0, 'hold'), moveKey('k', 0, 1), moveKey('k', 0.5, 2));
  expect(effect.knobs.k.keys).toEqual(keyed('f32', [0.5, 8], [1, 10, 'hold'], [2, 3]).keys);
  expect(after(removeKey('k', 2), removeKey('k', 1), removeKey('k', 0.5))).toEqual({ type: 'f32', value: 8 });
});

test('a bake lasts until a rate that is keyed up from zero has ended', async () => {
  const rate = keyed('f32', [0, 0, 'hold'], [0.5, 60, 'hold'], [1, 0]);
  const { take } = await bake(withKnob(system(life(0.5), { emitter: flow(knob) }), rate), { fps: 4 });
  expect(take).toMatchObject({ frames: 6, loop: false });
});

test('a loop holds keys that come full circle, and says so of those that do not', async () => {
  const swaying = (k) =>
    withKnob(square('#fff', { at: knob, size: 4, nodes: life(1 / 60), emitter: flow(60) }), k);
  const settings = { fps: 2, zoom: 1, pivot: [0.5, 0.5] };
  const round = await bake(swaying(keyed('vec2', [0, [-10, 0]], [1.5, [10, 0]], [3, [-10, 0]])), settings);
  expect(round.take).toMatchObject({ frames: 6, loop: true });
  expect(round.notes).toEqual([]);
  const xs = round.frames.map((frame) => centroid(frame)[0]);
  expect(Math.max(...xs) - Math.min(...xs)).toBeGreaterThan(18);

  const open = await bake(swaying(keyed('vec2', [0, [-10, 0]], [5, [10, 0]])), settings);
  expect(open.notes.join()).toContain('holds the last');
  expect(centroid(open.frames[0])[0]).toBeCloseTo(16 + 10, 1);
});
