import type { Expr } from '../ir/expr';
import { and, less, not, or, select } from '../ir/ops';
import { flag, numeric, NUMERIC_TYPES, scalar } from '../nodes/ports';
import { defineMath, type MathOf } from './definition';

type Test = (a: Expr, b: Expr) => Expr;

function comparison(title: string, relation: string, test: Test): MathOf<'a' | 'b', 'f32', 'bool'> {
  return defineMath({
    title,
    help: `True if a ${relation} b.`,
    parameters: { a: scalar(0, 'The number to test.'), b: scalar(0, 'What it is compared with.') },
    gives: ['bool'],
    build: ({ a, b }) => test(a, b),
  });
}

const differ: Test = (a, b) => or(less(a, b), less(b, a));

export const COMPARISONS = {
  greater: comparison('Greater than', 'is above', (a, b) => less(b, a)),
  greaterOrEqual: comparison('Greater or equal', 'is at least', (a, b) => not(less(a, b))),
  less: comparison('Less than', 'is below', less),
  lessOrEqual: comparison('Less or equal', 'is at most', (a, b) => not(less(b, a))),
  equal: comparison('Equal', 'is exactly', (a, b) => not(differ(a, b))),
  notEqual: comparison('Not equal', 'differs at all from', differ),
};

const a = flag(false, 'A condition.');

function gate(title: string, help: string, test: Test): MathOf<'a' | 'b', 'bool'> {
  return defineMath({
    title,
    help,
    parameters: { a, b: flag(false, 'Another condition.') },
    gives: ['bool'],
    build: (args) => test(args.a, args.b),
  });
}

export const LOGIC = {
  and: gate('And', 'True if both are.', and),
  or: gate('Or', 'True if either is, or both.', or),
  xor: gate('Exclusive or', 'True if one is and the other is not.', (p, q) => and(or(p, q), not(and(p, q)))),
  not: defineMath({
    title: 'Not',
    help: 'True if a is false.',
    parameters: { a },
    gives: ['bool'],
    build: (args) => not(args.a),
  }),
};

export const SELECT = defineMath({
  title: 'Select',
  help: 'Picks one of two values by a condition.',
  keywords: ['if', 'else', 'switch', 'branch'],
  parameters: {
    ifFalse: numeric(0, 'The result while the condition is false.'),
    ifTrue: numeric(1, 'The result while it is true.'),
    cond: flag(false, 'The condition.'),
  },
  gives: NUMERIC_TYPES,
  build: ({ ifFalse, ifTrue, cond }) => select(cond, ifTrue, ifFalse),
});
