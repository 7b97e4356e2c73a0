import { runInThisContext } from 'node:vm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ValueMachine } from '#shared/compiler/value-machine';
import { machineFor } from '#shared/engine/machines';
import { minifyShader } from '#shared/engine/minify-shader';
import { PRIMITIVES } from '#shared/ir/primitives';
import { packFloats } from '#shared/pack/runtime/pack-floats';
import { printPlan } from '#shared/pack/runtime/print-plan';
import { printValue } from '#shared/pack/runtime/print-value';
import { unpackFloats } from '#shared/runtime/pack-format';
import { SEED } from '../../support/seed';

test('any table is packed exactly', () => {
  fc.assert(
    fc.property(fc.float32Array({ maxLength: 60, noNaN: true }), (floats) => {
      expect(unpackFloats(packFloats(floats))).toEqual(floats);
    }),
    { seed: SEED },
  );
});

test("a plan's code gives the words that the interpreter gives, whichever operands are literals", () => {
  const samples = { f32: [0, -2.5, 0.3, 7, 1e30], u32: [0, 3, 31, 2 ** 32 - 1], bool: [0, 1] };
  const operandsOf = (takes) =>
    fc.tuple(...takes.map((type) => fc.tuple(fc.constantFrom(...samples[type]), fc.boolean())));
  for (const [name, { takes }] of Object.entries(PRIMITIVES)) {
    const check = (operands) => {
      const loads = operands.map(([value, isLiteral], at) => ({
        source: isLiteral ? { kind: 'literal', components: [value] } : { kind: 'knob', name: String(at) },
        component: 0,
      }));
      const operations = [{ name, args: [...loads.keys()] }];
      const plan = { loads, operations, floats: [loads.length], integers: [loads.length], words: 2 };
      const machines = [
        new ValueMachine(plan),
        machineFor(runInThisContext(`(${printValue(printPlan(plan))})`)),
      ];
      const [expected, compiled] = machines.map((machine) => {
        const [floats, integers] = [new Float32Array(2), new Uint32Array(2)];
        machine.loadValues((source) => source.components ?? [operands[source.name][0]]);
        machine.run(new Float64Array(), floats, integers, 0);
        return [floats[0], integers[1]];
      });
      expect(compiled, name).toEqual(expected);
    };
    fc.assert(fc.property(operandsOf(takes), check), { seed: SEED, numRuns: 25 });
  }
});

test('a minified shader keeps its directives, and apart what must not touch', () => {
  expect(
    minifyShader('#version 300 es\n// Why.\nlet a = b - -c; /* Or. */\n#ifdef X\n  f( a );\n#endif\n'),
  ).toBe('#version 300 es\nlet a=b- -c;\n#ifdef X\nf(a);\n#endif\n');
});
