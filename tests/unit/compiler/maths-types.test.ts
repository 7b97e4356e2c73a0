import { expect, test } from 'vitest';
import { compileEffect } from '#shared/compiler/compile';
import { outputTypes } from '#shared/compiler/wiring';
import { presetsOf } from '#shared/nodes/catalog';
import { MATH_NODES } from '#shared/nodes/math';
import { effectOf, node, system } from '../../support/effects';

const VALUES = { f32: 2, vec2: [1, 2], vec4: [1, 2, 3, 4], color: '#123456', bool: true };
const NODES = MATH_NODES.flatMap((definition) => (definition.vary ? presetsOf(definition) : [definition]));

test.each(NODES)('$title takes each type that it lists, and refuses two that clash', (definition) => {
  const { kind, inputs, outputs, chosen } = definition;
  const effectWith = (given) => effectOf(system({ it: node(kind, given, chosen) }));
  for (const [port, { types }] of Object.entries(inputs)) {
    for (const type of types) {
      const effect = effectWith({ [port]: VALUES[type] });
      expect(compileEffect(effect).diagnostics).toEqual([]);
      for (const [name, { types: given }] of Object.entries(outputs)) {
        expect(outputTypes(effect, 'main').get(`it.${name}`)).toBe(
          given.length > 1 && types.length > 1 ? type : given[0],
        );
      }
    }
  }
  const [first, second] = Object.keys(inputs).filter((port) => inputs[port].types.length > 1);
  if (!second) return;
  const { diagnostics } = compileEffect(effectWith({ [first]: VALUES.vec4, [second]: VALUES.vec2 }));
  expect(diagnostics).toMatchObject([{ code: 'wrong-type', port: second }]);
});
