import type { Effect } from '../document/schema';
import { constant, type Expr, tweakableLiteral } from '../ir/expr';
import { random } from '../ir/random';
import { postorder, substituter } from '../ir/traverse';
import { knobsOverTime } from '../ramps/knob-keys';
import { planFloats, TableBuilder } from './hoist';
import { largestOf } from './largest-of';
import { knobsOfPlan } from './plan-inputs';
import type { DrawnValue, SystemProgram } from './program';
import { ValueMachine } from './value-machine';

const isDraw = (expr: Expr): boolean => expr.op === 'call' && expr.callee === random.callee;

/** All that it reads of a particle, its random draws aside, counts as zero. */
function drawnValue(value: Expr): DrawnValue {
  const withoutParticle = substituter((expr) => {
    if (expr.op === 'symbol' || expr.op === 'attribute') return constant(expr.type, 0);
    return isDraw(expr) ? tweakableLiteral('f32') : undefined;
  })(value);
  const table = new TableBuilder();
  const plan = planFloats([withoutParticle], table);
  return { plan, table: table.finish() };
}

/** The most that a value of the spawn stage comes to, over its random draws and all along the keys of its knobs. */
export function largestValue(value: Expr, knobs: Effect['knobs']): number {
  const { plan, table } = drawnValue(value);
  return largestOf(new ValueMachine(plan, table), knobsOverTime(knobs, knobsOfPlan(plan)));
}

/** What a game, which sets knobs of its own, can know of the longest life. */
export function describeLife(lifeSec: Expr): SystemProgram['life'] {
  const parts = postorder([lifeSec], (expr) => (isDraw(expr) ? [] : expr.args));
  const isOpen = (expr: Expr): boolean =>
    expr.op === 'rowStart'
      ? expr.row.knob !== undefined
      : ['symbol', 'attribute', 'stepInput'].includes(expr.op);
  if (parts.some(isOpen)) return 'unknown';
  const drawn = drawnValue(lifeSec);
  return knobsOfPlan(drawn.plan).length > 0 ? drawn : 'fixed';
}
