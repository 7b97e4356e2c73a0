import { expect, test } from 'vitest';
import { compileEffect } from '#shared/compiler/compile';
import { removeKnob, renameKnob } from '#shared/document/edits/knobs';
import { LoadedEffect } from '#shared/pack/loaded-effect';
import { effectOf, system } from '../../support/effects';
import { edited } from '../support/editing';

const knobs = {
  mass: { type: 'f32', value: 2 },
  colors: { type: 'gradient', value: ['#ff0000', '#000000'] },
};
const staged = (stage) => effectOf(system(), { knobs, stage });
const WORLD = staged({ controls: { force: { knob: 'mass', label: 'central mass' } }, palette: 'colors' });

const complaints = (stage) =>
  compileEffect(staged(stage)).diagnostics.map(({ severity, message }) => `${severity}: ${message}`);

test('a warning names a knob that is missing or of the wrong type, and a control that is unknown', () => {
  expect(complaints(WORLD.stage)).toEqual([]);
  expect(
    complaints({
      controls: { force: { knob: 'mas' }, size: { knob: 'colors' }, dampin: {} },
      palette: 'mass',
    }),
  ).toEqual([
    expect.stringMatching(/^warning: .*unknown field "dampin".*"damping"/),
    expect.stringMatching(/^warning: .*"size" names "colors", which has the type gradient/),
    expect.stringMatching(/^warning: .*"force" names "mas", which is no knob.*"mass"/),
    expect.stringMatching(/^warning: .*palette names "mass", which has the type f32/),
  ]);
});

test('it follows a renamed knob, and forgets a removed one', () => {
  const stageAfter = (edit) => edited(WORLD, edit).stage;
  expect(stageAfter(renameKnob('mass', 'pull')).controls).toEqual({
    force: { knob: 'pull', label: 'central mass' },
  });
  expect(stageAfter(renameKnob('colors', 'ink')).palette).toBe('ink');
  expect(stageAfter(removeKnob('mass'))).toEqual({ palette: 'colors' });
  expect(stageAfter(removeKnob('colors'))).toEqual({ controls: WORLD.stage.controls });
});

test('changing it bakes nothing again', async () => {
  const inputsOf = async (effect) =>
    (await LoadedEffect.load({ read: async () => effect }, 'a.sparkloom')).inputsWith({});
  expect(await inputsOf(WORLD)).toEqual(await inputsOf(staged({ help: 'Another line.' })));
});
