import { STEP_INPUTS, type StepInputName, type ValueSource, widthOf } from '../ir/types';
import type { ValuePlan } from './program';

let inputWords = 0;

/** Where each step input starts in the array that holds them all. */
export const INPUT_OFFSETS = Object.fromEntries(
  Object.entries(STEP_INPUTS).map(([name, type]) => [name, (inputWords += widthOf(type)) - widthOf(type)]),
) as Readonly<Record<StepInputName, number>>;

export const createInputs = (): Float64Array => new Float64Array(inputWords);

export const knobsOfPlan = ({ loads }: ValuePlan): string[] =>
  loads.flatMap(({ source }) => (source.kind === 'knob' ? [source.name] : []));

/** Carries out a plan again and again. */
export interface Machine {
  /** To be called before the first `run`, and whenever a literal or a knob has changed. */
  loadValues(componentsOf: (source: ValueSource) => readonly number[]): void;
  useTable(table: Float32Array): void;
  /** Writes the plan's floats and then its integers, from `word` on, through two views of one buffer. */
  run(inputs: Float64Array, floats: Float32Array, integers: Uint32Array, word: number): void;
}
