import { describe, expect, test } from 'vitest';
import { compileEffect } from '#shared/compiler/compile';
import { editCost } from '#shared/compiler/edit-cost';
import { setOption } from '#shared/document/edits/graph';
import {
  bindGradient,
  promoteGradient,
  removeKnob,
  renameKnob,
  setGradientKnob,
  unbindGradient,
} from '#shared/document/edits/knobs';
import { setValue } from '#shared/document/edits/values';
import { readEffect } from '#shared/document/read';
import { curveRow, gradientRow } from '#shared/ramps/rows';
import { parseGradient } from '../../../electron/cli/options';
import { effectOf, from, node, programOf, system, tint } from '../../support/effects';
import { edited } from '../support/editing';

const CURVE = [
  [0, 0],
  [1, 1],
];
const GRADIENT = [
  [0, '#ff0000'],
  [1, [0, 0, 2, 1]],
];
const COLORS = { system: 'main', node: 'colors', option: 'gradient' };

const effectWith = ({ curve = CURVE, gradient = GRADIENT, knobs = undefined, scale = 1 } = {}) =>
  effectOf(
    system({
      swell: node('gen.curveOverLife', { scale }, { curve }),
      size: node('output.writeScale', { scale: from('swell.out') }),
      colors: node('gen.gradientOverLife', {}, { gradient }),
      ...tint(from('colors.out')),
    }),
    knobs && { knobs },
  );
const costOf = (before, after) => editCost(programOf(before), programOf(after));
const optionsOf = (effect, id) => effect.systems[0].nodes[id].options;
const many = (count, value) => Array.from({ length: count }, (_, index) => [index / count, value]);

describe('what an edit costs', () => {
  test.each([
    [
      'moving a key',
      {
        curve: [
          [0, 0],
          [0.9, 1],
        ],
      },
    ],
    [
      'adding a handle',
      {
        curve: [
          [0, 0, { out: [0.5, 0] }],
          [1, 1],
        ],
      },
    ],
    ['the most keys', { curve: many(64, 2) }],
    ['one stop', { gradient: ['#fff'] }],
    ['the most stops', { gradient: many(64, '#123') }],
  ])('%s is a buffer write', (_, changes) => {
    expect(costOf(effectWith(), effectWith(changes))).toBe('uniform');
  });

  test('an edit elsewhere samples no row again', () => {
    const before = effectWith();
    const after = edited(before, setValue({ system: 'main', node: 'swell', port: 'scale' }, 3));
    expect(curveRow(optionsOf(after, 'swell').curve)).toBe(curveRow(optionsOf(before, 'swell').curve));
    expect(gradientRow(optionsOf(after, 'colors').gradient)).toBe(gradientRow(GRADIENT));
  });

  test('a curve that is changed in place is sampled again', () => {
    const curve = [[0, 1]];
    curveRow(curve);
    curve[0][1] = 2;
    expect(new Set(curveRow(curve).samples)).toEqual(new Set([2]));
  });
});

describe('a gradient knob', () => {
  test('is promoted, set, renamed, unbound, bound and removed without a recompile', () => {
    let effect = effectWith();
    const apply = (edit) => {
      const before = effect;
      effect = edited(effect, edit);
      expect(costOf(before, effect)).toBe('uniform');
      return optionsOf(effect, 'colors')?.gradient;
    };
    expect(apply(promoteGradient(COLORS, 'fire'))).toEqual({ knob: 'fire' });
    expect(effect.knobs).toEqual({ fire: { type: 'gradient', value: GRADIENT } });
    apply(setGradientKnob('fire', ['#fff', '#000']));
    expect(apply(renameKnob('fire', 'ash'))).toEqual({ knob: 'ash' });
    expect(apply(unbindGradient(COLORS))).toEqual(['#fff', '#000']);
    apply(setOption('main', 'colors', 'gradient', undefined));
    expect(apply(bindGradient(COLORS, 'ash'))).toEqual({ knob: 'ash' });
    expect(apply(removeKnob('ash'))).toEqual(['#fff', '#000']);
    expect(effect.knobs).toBeUndefined();
  });

  test('has a row of its own, which can be replaced without the compiler', () => {
    const compiled = (value) => {
      const effect = effectWith({ gradient: { knob: 'fire' }, knobs: { fire: { type: 'gradient', value } } });
      Object.assign(effect.systems[0].nodes, {
        twin: node('gen.randomColor', {}, { gradient: GRADIENT }),
        both: node('math.mul', { a: from('colors.out'), b: from('twin.out') }),
        ...tint(from('both.out')),
      });
      return programOf(effect).systems[0];
    };
    const { table, knobRows } = compiled(GRADIENT);
    expect(knobRows).toMatchObject([{ knob: 'fire' }]);
    table.set(gradientRow(['#0f0', '#fff', '#000']).samples, knobRows[0].start);
    expect(table).toEqual(compiled(['#0f0', '#fff', '#000']).table);
  });

  test.each([
    ['#fff, #f80@0.25,#0000', ['#fff', [0.25, '#f80'], '#0000']],
    [JSON.stringify(GRADIENT), GRADIENT],
  ])('is spelled %s on the command line', (text, gradient) => {
    expect(parseGradient(text)).toEqual(gradient);
  });
});

const bound = (knob) => ({ gradient: { knob: 'fire' }, knobs: { fire: knob } });

test.each([
  [{ curve: 'linear' }, /Write a list of keys, such as/],
  [{ curve: [] }, /Write a list of keys/],
  [{ curve: [0, 1] }, /key 1 is 0\. Write \[place, value\]/],
  [
    {
      curve: [
        [0, 0],
        [50, 1],
      ],
    },
    /key 2 has the place 50\. Use a number from 0 to 1/,
  ],
  [{ curve: [[0, 1e39]] }, /key 1 has the value 1e\+39/],
  [{ curve: [[0, 0, { left: [0, 0] }]] }, /key 1 has the handles .* Write \{ "in"/],
  [{ curve: many(65, 1) }, /65 keys, past the limit of 64\. Remove some/],
  [{ gradient: [[0, 'red']] }, /stop 1 has the colour "red"\. Write a colour/],
  [{ gradient: ['#fff', null] }, /stop 2 is null\. Write \[place, colour\]/],
  [{ gradient: [['#fff', 0]] }, /stop 1 has the place "#fff"/],
  [
    { gradient: { knob: 'fier' }, knobs: { fire: { type: 'gradient', value: GRADIENT } } },
    /Did you mean "fire"/,
  ],
  [bound({ type: 'color', value: '#fff' }), /takes a gradient, but the knob "fire" is color/],
  [bound({ type: 'gradient', value: '#fff' }), /"fire" is not a valid gradient\. Write a list of stops/],
  [{ scale: { knob: 'fire' }, knobs: { fire: { type: 'gradient', value: GRADIENT } } }, /"fire" is gradient/],
])('a faulty file opens, with one error that names the fix: %#', (changes, message) => {
  const { diagnostics } = compileEffect(readEffect(JSON.stringify(effectWith(changes))));
  expect(diagnostics).toMatchObject([{ severity: 'error', message: expect.stringMatching(message) }]);
});
