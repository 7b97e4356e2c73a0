import { expect, test } from 'vitest';
import { controlIn, drivableKnobsOf, knobValuesOf, withDrive } from '#shared/stage/controls';
import { setupOfHash } from '#shared/stage/link';
import { PALETTES } from '#shared/stage/palettes';
import { effectFor, worldFrom } from '../../support/stage';

const world = worldFrom('a');
const valuesOf = (hash, share = 1, of = world) => knobValuesOf(of, setupOfHash(`w=a&${hash}`, [of]), share);

test("a control multiplies the variant's value of its knob, within the knob's range", () => {
  expect(valuesOf('')).toEqual({});
  expect(valuesOf('n=0.5&z=1.5&f=2&g=3&d=3')).toEqual({ count: 50, size: 90, stiffness: 8 });
  expect(valuesOf('v=Tight&n=2&f=0.5')).toEqual({ count: 100, stiffness: 4 });
  expect(valuesOf('n=2&f=0')).toEqual({ count: 150, stiffness: 1 });
});

test("the screen's and the governor's share takes from the count that is left after its range", () => {
  expect(valuesOf('n=2', 0.8)).toEqual({ count: 120 });
  expect(valuesOf('n=0.1', 0.105)).toEqual({ count: 5 });
});

test('a palette is the value of the gradient knob', () => {
  expect(valuesOf('p=moss')).toEqual({ palette: PALETTES.moss });
  expect(valuesOf('p=000001-000002-000003-00000A').palette.join()).toBe('#000001,#000002,#000003,#00000a');
});

test('a world names its controls, and one that turns no fitting knob is disabled', () => {
  expect(controlIn(world, 'force')).toEqual({ isEnabled: true, label: 'spring' });
  expect(['glow', 'speed', 'trails'].map((name) => controlIn(world, name).isEnabled)).toEqual([
    false,
    true,
    true,
  ]);
  const stage = { controls: { size: { knob: 'palette' }, count: { knob: 'toString' } }, palette: 'size' };
  const muddled = worldFrom('a', {}, { ...effectFor(), stage });
  expect(valuesOf('n=2&z=2&p=moss', 0.5, muddled)).toEqual({});
});

test('a level drives a knob from where it stands to the top of its range', () => {
  const driven = (knob, level) => withDrive(world, { stiffness: 6 }, { knob, level });
  expect(drivableKnobsOf(world)).toEqual(['size', 'stiffness']);
  expect([0, 0.5, 7, NaN].map((level) => driven('stiffness', level).stiffness)).toEqual([6, 8, 10, 6]);
  expect(driven('size', 1)).toEqual({ stiffness: 6, size: 400 });
  expect(driven('of another world', 1)).toEqual({ stiffness: 6 });
});
