import { expect, test } from 'vitest';
import { removeKnob } from '#shared/document/edits/knobs';
import { unbindKnob } from '#shared/document/edits/values';
import { effectOf, node, system } from '../../support/effects';
import { edited } from '../support/editing';

const keys = [
  { time: 0, value: 100 },
  { time: 2, value: 300 },
];
const EFFECT = effectOf(system({ wind: node('field.directional', { strength: { knob: 'power' } }) }), {
  knobs: { power: { type: 'f32', value: 40, keys } },
});

test.each([
  ['unbinding', unbindKnob({ system: 'main', node: 'wind', port: 'strength' }, 0.5)],
  ['removing', removeKnob('power', 0.5)],
])('%s a keyed knob leaves its value at the playhead, not the unused one', (_name, edit) => {
  expect(edited(EFFECT, edit).systems[0].nodes.wind.in.strength).toBe(150);
});
