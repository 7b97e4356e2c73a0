import { PRIMITIVES } from '../ir/primitives';
import type { ValuePlan } from './program';

export type Load = ValuePlan['loads'][number]['source'];

/** Carries out a `ValuePlan`, again and again, in registers of its own. */
export class ValueMachine {
  private readonly registers: Float64Array;
  private readonly evaluators: ((a: number, b: number, c: number) => number)[];

  constructor(
    readonly plan: ValuePlan,
    table: Float32Array,
  ) {
    this.registers = new Float64Array(plan.loads.length + plan.operations.length);
    this.evaluators = plan.operations.map(({ name }) =>
      name === 'table' ? (index: number): number => table[index] ?? 0 : PRIMITIVES[name].evaluate,
    );
  }

  /** Writes the plan's floats and then its integers, from `word` on, through two views of one buffer. */
  run(
    load: (source: Load, component: number) => number,
    floats: Float32Array,
    integers: Uint32Array,
    word: number,
  ): void {
    const { plan, registers, evaluators } = this;
    const valueAt = (register: number | undefined): number => registers[register ?? 0] ?? 0;
    let next = 0;
    for (const { source, component } of plan.loads) registers[next++] = load(source, component);
    plan.operations.forEach(({ args }, index) => {
      registers[next++] = evaluators[index]?.(valueAt(args[0]), valueAt(args[1]), valueAt(args[2])) ?? 0;
    });
    for (const register of plan.floats) floats[word++] = valueAt(register);
    for (const register of plan.integers) integers[word++] = valueAt(register);
  }
}

export const wordCount = ({ floats, integers }: ValuePlan): number => floats.length + integers.length;
