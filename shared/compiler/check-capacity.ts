import type { Effect } from '../document/schema';
import type { EmitterSetting } from '../document/settings';
import { constant, type Expr, tweakable } from '../ir/expr';
import { hashText, random } from '../ir/random';
import { scalarizer } from '../ir/scalarize';
import { substituter } from '../ir/traverse';
import type { ValueSource } from '../ir/types';
import { figure } from '../messages';
import type { Reporter } from './diagnostic';
import { planValues, TableBuilder } from './hoist';
import type { SystemProgram } from './program';
import { savedComponents } from './resolve-setting';
import { createInputs, ValueMachine, wordCount } from './value-machine';

const TRIALS = 48;

/** Tries each random draw that feeds the life at both its ends and in between, and keeps the longest. */
export function findLongestLife(lifeSec: Expr, knobs: Effect['knobs']): number {
  const draws = new Map<ValueSource, number>();
  const withoutParticle = substituter((expr) => {
    if (expr.op === 'symbol') return constant(expr.type, 0);
    if (expr.op !== 'call' || expr.callee !== random.callee) return undefined;
    const draw: ValueSource = { kind: 'literal', components: [] };
    draws.set(draw, draws.size);
    return tweakable('f32', draw);
  })(lifeSec);

  const table = new TableBuilder();
  const plan = planValues(scalarizer()(withoutParticle), [], table);
  const machine = new ValueMachine(plan, table.finish());
  const result = new Float32Array(wordCount(plan));
  let longest = 0;
  for (let trial = 0; trial < (draws.size > 0 ? TRIALS : 1); trial++) {
    machine.loadValues((source) => {
      const draw = draws.get(source);
      return draw === undefined ? savedComponents(source, knobs) : [drawFor(trial, draw)];
    });
    machine.run(createInputs(), result, new Uint32Array(), 0);
    longest = Math.max(longest, result[0] || 0);
  }
  // Back to the number that was typed, from the nearest f32.
  return Number(longest.toPrecision(7));
}

function drawFor(trial: number, draw: number): number {
  if (trial < 16) return (trial >> (draw % 4)) & 1;
  return hashText(`${trial} ${draw} `) / 2 ** 32;
}

/** Warns if more particles would be alive at once than the pool holds. */
export function checkCapacity(
  system: SystemProgram,
  effect: Effect,
  stepRate: number,
  report: Reporter,
): void {
  const setting = (name: EmitterSetting): number => {
    const source = system.emitter.settings[name];
    return source ? (savedComponents(source, effect.knobs)[0] ?? 0) : Infinity;
  };
  const aliveWithin = (spanSec: number): number => {
    const emittingSec = Math.min(spanSec, setting('duration'));
    if (system.emitter.mode === 'flow') return Math.ceil(setting('rate') * emittingSec - 1e-6);
    const bursts = system.emitter.mode === 'once' ? 1 : Math.ceil(emittingSec / setting('interval') - 1e-6);
    return Math.round(setting('count')) * bursts;
  };
  const { capacity, longestLifeSec, emitter } = system;
  const needed = aliveWithin(longestLifeSec);
  if (!(needed > capacity)) return;
  const [births, reason] =
    emitter.mode === 'flow'
      ? ['rate', `The rate ${figure(setting('rate'))}/s × the longest life ${longestLifeSec} s`]
      : ['count', 'The emitter'];
  // A dead particle's room is free only from the next step.
  const enough = aliveWithin(longestLifeSec + 1 / stepRate);
  report.warning(
    'overflow',
    `${reason} keeps up to ${figure(needed)} particles alive, which exceeds the capacity of ${figure(capacity)}: ` +
      `the overflow is dropped. Raise the capacity to ${figure(enough)}, or lower the ${births}.`,
  );
}
