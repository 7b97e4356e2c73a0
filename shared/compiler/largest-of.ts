import { savedComponents } from '../engine/value-sources';
import { hashText } from '../ir/hash-text';
import type { Knobs } from '../ramps/knob-keys';
import { createInputs, type Machine } from './plan-inputs';

const TRIALS = 48;

/** Tries each random draw at both its ends and in between, with each set of knobs, and keeps the largest value. */
export function largestOf(machine: Machine, moments: readonly Knobs[]): number {
  const [inputs, result, integers] = [createInputs(), new Float32Array(1), new Uint32Array()];
  let largest = 0;
  for (const knobs of moments) {
    for (let trial = 0, draws = 1; trial < TRIALS && draws > 0; trial++) {
      draws = 0;
      machine.loadValues((source) =>
        source.kind === 'literal' && source.components.length === 0
          ? [drawFor(trial, draws++)]
          : savedComponents(source, knobs),
      );
      machine.run(inputs, result, integers, 0);
      largest = Math.max(largest, result[0] || 0);
    }
  }
  // Back to the number that was typed, from the nearest f32.
  return Number(largest.toPrecision(7));
}

function drawFor(trial: number, draw: number): number {
  if (trial < 16) return (trial >> (draw % 4)) & 1;
  return hashText(`${trial} ${draw} `) / 2 ** 32;
}
