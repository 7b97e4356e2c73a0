import { type Expr, withArgs } from './expr';
import { noteRewrite } from './origins';
import { folder } from './traverse';

/** What tells an operation from others of its kind, operands aside. Values that can be tweaked play no part. */
export function operationKey(expr: Expr): string {
  switch (expr.op) {
    case 'constant':
      return `${expr.type} ${expr.value}`;
    case 'stepInput':
    case 'symbol':
    case 'parameter':
    case 'primitive':
      return `${expr.op} ${expr.name}`;
    case 'attribute':
      return `attribute ${expr.attribute.name}`;
    case 'uniform':
      return `uniform ${expr.type} ${expr.word}`;
    case 'component':
      return `component ${expr.index}`;
    case 'call':
      return `call ${expr.callee.name}`;
    case 'gameForce':
      return `gameForce ${expr.axis}`;
    case 'table':
      return `${expr.of} ${expr.type}`;
    case 'tweakable':
    case 'rowStart':
    case 'vector':
      return `${expr.op} ${expr.type}`;
  }
}

/** Merges expressions that are certain to be equal, so that each is computed once. */
export function sharer(): (root: Expr) => Expr {
  const ids = new Map<unknown, number>();
  const idOf = (thing: unknown): number => ids.get(thing) ?? ids.set(thing, ids.size).size - 1;
  const known = new Map<string, Expr>();
  return folder<Expr>((original, args) => {
    const expr = withArgs(original, args);
    if (expr.op === 'tweakable' || expr.op === 'rowStart') return expr;
    const operands = expr.op === 'attribute' ? [expr.attribute] : expr.args;
    const key = `${operationKey(expr)}(${operands.map(idOf).join()})`;
    const twin = known.get(key);
    if (!twin) known.set(key, expr);
    if ((twin ?? expr) !== original) noteRewrite(original, [twin ?? expr]);
    return twin ?? expr;
  });
}
