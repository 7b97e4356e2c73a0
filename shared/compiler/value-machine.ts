import { PRIMITIVES } from '../ir/primitives';
import type { ValueSource } from '../ir/types';
import { INPUT_OFFSETS, type Machine } from './plan-inputs';
import type { ValuePlan } from './program';

interface Operation {
  readonly evaluate: (a: number, b: number, c: number) => number;
  readonly a: number;
  readonly b: number;
  readonly c: number;
}

/** Carries out a `ValuePlan` again and again, redoing only the operations whose operands have changed. */
export class ValueMachine implements Machine {
  private readonly registers: Float64Array;
  private readonly changed: Uint8Array;
  private readonly operations: readonly Operation[];
  /** Pairs of a register and the step input that it holds. */
  private readonly inputLoads: readonly number[];

  constructor(
    private readonly plan: ValuePlan,
    private table: Float32Array,
  ) {
    this.registers = new Float64Array(plan.loads.length + plan.operations.length);
    this.changed = new Uint8Array(this.registers.length);
    this.operations = plan.operations.map(({ name, args: [a = 0, b = a, c = a] }) => {
      const evaluate =
        name === 'table' ? (index: number): number => this.table[index] ?? 0 : PRIMITIVES[name].evaluate;
      return { evaluate, a, b, c };
    });
    this.inputLoads = plan.loads.flatMap(({ source, component }, register) =>
      source.kind === 'stepInput' ? [register, INPUT_OFFSETS[source.name] + component] : [],
    );
  }

  loadValues(componentsOf: (source: ValueSource) => readonly number[]): void {
    this.plan.loads.forEach(({ source, component }, register) => {
      if (source.kind !== 'stepInput') this.registers[register] = componentsOf(source)[component] ?? 0;
    });
    this.changed.fill(1);
  }

  useTable(table: Float32Array): void {
    this.table = table;
    this.changed.fill(1);
  }

  run(inputs: Float64Array, floats: Float32Array, integers: Uint32Array, word: number): void {
    const { plan, registers, changed, inputLoads } = this;
    for (let at = 0; at < inputLoads.length; at += 2) {
      const register = inputLoads[at] ?? 0;
      const value = inputs[inputLoads[at + 1] ?? 0] ?? 0;
      if (registers[register] !== value) changed[register] = 1;
      registers[register] = value;
    }
    let register = plan.loads.length;
    for (const { evaluate, a, b, c } of this.operations) {
      if (changed[a] || changed[b] || changed[c]) {
        registers[register] = evaluate(registers[a] ?? 0, registers[b] ?? 0, registers[c] ?? 0);
        changed[register] = 1;
      }
      register++;
    }
    changed.fill(0);
    for (const source of plan.floats) floats[word++] = registers[source] ?? 0;
    for (const source of plan.integers) integers[word++] = registers[source] ?? 0;
  }
}
