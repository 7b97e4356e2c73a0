import type { Machine } from '../compiler/plan-inputs';
import type { ValuePlan } from '../compiler/program';
import type { ValueSource } from '../ir/types';
import { extensions } from './extensions';

/** A `ValuePlan` as a pack has it. Its literals and operations are code, and it loads only what may differ. */
export interface CompiledPlan {
  readonly loads: readonly { readonly source: ValueSource; readonly component: number }[];
  readonly words: number;
  compute(
    inputs: Float64Array,
    loaded: readonly number[],
    table: Float32Array,
    floats: Float32Array,
    integers: Uint32Array,
    word: number,
  ): void;
}

class CompiledMachine implements Machine {
  private loaded: readonly number[] = [];

  constructor(
    private readonly plan: CompiledPlan,
    private table: Float32Array,
  ) {}

  loadValues(componentsOf: (source: ValueSource) => readonly number[]): void {
    this.loaded = this.plan.loads.map(({ source, component }) => componentsOf(source)[component] ?? 0);
  }

  useTable(table: Float32Array): void {
    this.table = table;
  }

  run(inputs: Float64Array, floats: Float32Array, integers: Uint32Array, word: number): void {
    this.plan.compute(inputs, this.loaded, this.table, floats, integers, word);
  }
}

export const machineFor = (plan: ValuePlan | CompiledPlan, table: Float32Array): Machine =>
  'compute' in plan ? new CompiledMachine(plan, table) : new extensions.ValueMachine(plan, table);
