import type { Effect } from '../document/schema';
import { constant, type Expr, tweakable } from '../ir/expr';
import { hashText, random } from '../ir/random';
import { scalarizer } from '../ir/scalarize';
import { substituter } from '../ir/traverse';
import type { ValueSource } from '../ir/types';
import { knobsOverTime } from '../ramps/knob-keys';
import { planValues, TableBuilder } from './hoist';
import { savedComponents } from '../engine/value-sources';
import { createInputs, knobsOfPlan, ValueMachine, wordCount } from './value-machine';

const TRIALS = 48;

/**
 * Tries each random draw that feeds a value of the spawn stage at both its ends and in between, all along
 * the keys of its knobs, and keeps the largest.
 */
export function largestValue(value: Expr, knobs: Effect['knobs']): number {
  const draws = new Map<ValueSource, number>();
  const withoutParticle = substituter((expr) => {
    if (expr.op === 'symbol' || expr.op === 'attribute') return constant(expr.type, 0);
    if (expr.op !== 'call' || expr.callee !== random.callee) return undefined;
    const draw: ValueSource = { kind: 'literal', components: [] };
    draws.set(draw, draws.size);
    return tweakable('f32', draw);
  })(value);

  const table = new TableBuilder();
  const plan = planValues(scalarizer()(withoutParticle), [], table);
  const machine = new ValueMachine(plan, table.finish());
  const result = new Float32Array(wordCount(plan));
  let largest = 0;
  for (const moment of knobsOverTime(knobs, knobsOfPlan(plan))) {
    for (let trial = 0; trial < (draws.size > 0 ? TRIALS : 1); trial++) {
      machine.loadValues((source) => {
        const draw = draws.get(source);
        return draw === undefined ? savedComponents(source, moment) : [drawFor(trial, draw)];
      });
      machine.run(createInputs(), result, new Uint32Array(), 0);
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
