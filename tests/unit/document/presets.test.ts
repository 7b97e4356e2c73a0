import { expect, test } from 'vitest';
import { compileEffect } from '#shared/compiler/compile';
import { editCost } from '#shared/compiler/edit-cost';
import { groupKnobs, removeKnob, renameKnob, updateKnob } from '#shared/document/edits/knobs';
import { applyPreset, removePreset, renamePreset, savePreset } from '#shared/document/edits/presets';
import { isPresetInForce } from '#shared/document/presets';
import { withPreset } from '#shared/pack/knob-values';
import { followingRenames, groupsOf } from '../../../renderer/knobs/knob-rules';
import { usesOf } from '../../../renderer/knobs/knob-uses';
import { effectOf, flow, from, life, node, programOf, system, tint } from '../../support/effects';
import { edited } from '../support/editing';

const FIRE = effectOf(
  system(
    {
      ...life({ knob: 'heat' }),
      ramp: node('gen.gradientOverLife', {}, { gradient: { knob: 'colors' } }),
      ...tint(from('ramp.out')),
    },
    { emitter: flow({ knob: 'heat' }) },
  ),
  {
    glow: { strength: { knob: 'heat' } },
    knobs: { heat: { type: 'f32', value: 2 }, colors: { type: 'gradient', value: ['#ff0000', '#000000'] } },
  },
);

test('a preset brings back every knob, and can be updated, renamed and removed', () => {
  const changed = edited(FIRE, savePreset('calm'), updateKnob('heat', { value: 9 }), savePreset('wild'));
  expect(['calm', 'wild'].map((name) => isPresetInForce(changed, name))).toEqual([false, true]);
  expect(edited(changed, applyPreset('calm')).knobs).toEqual(FIRE.knobs);
  expect(edited(changed, savePreset('calm')).presets.calm.heat).toBe(9);
  expect(Object.keys(edited(changed, renamePreset('calm', 'still')).presets)).toEqual(['still', 'wild']);
  expect(edited(changed, renamePreset('calm', 'wild'))).toBe(changed);
  expect(edited(changed, removePreset('calm'), removePreset('wild'))).not.toHaveProperty('presets');
});

test('a renamed knob keeps its uses and its place in presets, and a removed one leaves them', () => {
  const renamed = edited(FIRE, savePreset('calm'), renameKnob('heat', 'power'), renameKnob('colors', 'ink'));
  expect(renamed.presets).toEqual({ calm: { power: 2, ink: ['#ff0000', '#000000'] } });
  expect(usesOf(renamed, 'power')).toEqual([
    { system: 'main', section: 'Emitter', value: 'Rate' },
    { system: 'main', node: 'life', section: 'Life', value: 'Life' },
    { section: 'Effect', value: 'Glow strength' },
  ]);
  expect(usesOf(renamed, 'ink')).toMatchObject([{ node: 'ramp', value: 'Gradient' }]);
  expect(compileEffect(renamed).diagnostics).toEqual([]);
  expect(edited(renamed, removeKnob('ink')).presets).toEqual({ calm: { power: 2 } });
});

test('a faulty preset is a warning, sets in the studio what it can, and is refused by a command', () => {
  const faulty = { ...FIRE, presets: { odd: { haet: 1, colors: 3, heat: 5 } } };
  expect(compileEffect(faulty).diagnostics).toMatchObject([
    { severity: 'warning', message: expect.stringContaining('Did you mean "heat"') },
    { severity: 'warning', knob: 'colors' },
  ]);
  expect(edited(faulty, applyPreset('odd')).knobs).toEqual({
    ...FIRE.knobs,
    heat: { type: 'f32', value: 5 },
  });
  expect(() => withPreset(faulty, 'odd')).toThrow('no knob "haet"');
  expect(() => withPreset(faulty, 'od')).toThrow('Did you mean "odd"');
  expect(() => withPreset(FIRE, 'constructor')).toThrow('no preset');
});

test('groups and presets cost nothing, and loose knobs are listed first', () => {
  const grouped = edited(FIRE, groupKnobs(['heat'], 'Motion'), savePreset('calm'));
  expect(editCost(programOf(FIRE), programOf(grouped))).toBe('none');
  expect(groupsOf(grouped.knobs).map(({ title, knobs }) => [title, knobs.map(([name]) => name)])).toEqual([
    ['', ['colors']],
    ['Motion', ['heat']],
  ]);
  expect(edited(grouped, groupKnobs(['heat'], '')).knobs).toEqual(FIRE.knobs);
});

test('a knob that is keyed over time goes by its keys, whatever the preset', () => {
  const keyed = edited(
    FIRE,
    savePreset('calm'),
    updateKnob('heat', {
      value: 7,
      keys: [{ time: 0, value: 1 }],
    }),
  );
  expect(withPreset(keyed, 'calm').knobs).toEqual(keyed.knobs);
  expect(edited(keyed, applyPreset('calm')).knobs).toEqual(keyed.knobs);
});

test('what the studio keeps by a name, such as a binding to the pointer, follows a rename', () => {
  const { knobs } = edited(FIRE, renameKnob('heat', 'power'));
  expect(followingRenames({ heat: 1, colors: 2 }, FIRE.knobs, knobs)).toEqual({ power: 1, colors: 2 });
  expect(followingRenames({ power: 1 }, knobs, FIRE.knobs)).toEqual({ heat: 1 });
});
