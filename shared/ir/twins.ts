import type { Expr } from './expr';
import { hashText } from './hash-text';

/** Whether two operations are certain to give the same from the same operands. */
export function isSameOperation(a: Expr, b: Expr): boolean {
  switch (a.op) {
    case 'primitive':
    case 'stepInput':
    case 'symbol':
    case 'parameter':
      return b.op === a.op && a.name === b.name;
    case 'constant':
      return b.op === a.op && a.type === b.type && a.value === b.value;
    case 'attribute':
      return b.op === a.op && a.attribute === b.attribute;
    case 'uniform':
      return b.op === a.op && a.type === b.type && a.word === b.word;
    case 'component':
      return b.op === a.op && a.index === b.index;
    case 'call':
      return b.op === a.op && a.callee === b.callee;
    case 'gameForce':
      return b.op === a.op && a.axis === b.axis;
    case 'table':
      return b.op === a.op && a.of === b.of;
    case 'vector':
      return b.op === a.op && a.type === b.type;
    case 'tweakable':
    case 'rowStart':
      return false;
  }
}

/** Equal for those that are the same. It is 0 where the operands are enough to tell most apart. */
export function hashOfOperation(expr: Expr): number {
  switch (expr.op) {
    case 'constant':
      return (expr.value * 1021) | 0;
    case 'uniform':
      return ~expr.word;
    case 'component':
      return expr.index << 28;
    case 'attribute':
      return hashText(expr.attribute.key) | 0;
    case 'stepInput':
    case 'symbol':
    case 'parameter':
      return hashText(expr.name) | 0;
    default:
      return 0;
  }
}
