import type { Expr } from '../ir/expr';
import { add, div, mul, sub } from '../ir/ops';
import { defineNode, type ValueNode } from './definition';
import { givesNumeric, numeric } from './ports';

function arithmetic(
  name: string,
  title: string,
  formula: string,
  neutral: number,
  operate: (a: Expr, b: Expr) => Expr,
): ValueNode {
  return defineNode({
    kind: `math.${name}`,
    title,
    help: `${formula}, for numbers, vectors and colours. A number applies to every component.`,
    inputs: { a: numeric(neutral, 'The first operand.'), b: numeric(neutral, 'The second operand.') },
    outputs: { out: givesNumeric(formula) },
    build: ({ a, b }) => ({ out: operate(a, b) }),
  });
}

export const MATH_NODES = [
  arithmetic('add', 'Add', 'a + b', 0, add),
  arithmetic('sub', 'Subtract', 'a − b', 0, sub),
  arithmetic('mul', 'Multiply', 'a × b', 1, mul),
  arithmetic('div', 'Divide', 'a ÷ b', 1, div),
  defineNode({
    kind: 'math.radians',
    title: 'Degrees to radians',
    help: 'Lets you type an angle in degrees.',
    inputs: { degrees: numeric(0, 'The angle.', { unit: '°' }) },
    outputs: { out: givesNumeric('The same angle in radians.') },
    build: ({ degrees }) => ({ out: mul(degrees, Math.PI / 180) }),
  }),
];
