import { expect, onTestFinished, test } from 'vitest';
import { readEffect } from '#shared/document/read';
import { writeEffect } from '#shared/document/write';
import { CATALOG } from '#shared/nodes/catalog';
import { effectOf, force, programOf, system } from '../../support/effects';

test("reordering a node's ports in the catalog changes no saved value", () => {
  const textOf = (inputs) => writeEffect(effectOf(system(force('wind', 'field.directional', inputs))));
  const [text, swapped] = [textOf({ strength: 70, angle: 2 }), textOf({ strength: 2, angle: 70 })];
  const before = programOf(readEffect(text));

  const definition = CATALOG.get('field.directional');
  const { inputs } = definition;
  expect(Object.keys(inputs)).toEqual(['strength', 'angle']);
  definition.inputs = { angle: inputs.angle, strength: inputs.strength };
  onTestFinished(() => void (definition.inputs = inputs));

  expect(writeEffect(readEffect(text), text)).toBe(text);
  expect(programOf(readEffect(text))).toEqual(before);
  expect(programOf(readEffect(swapped))).not.toEqual(before);
});
