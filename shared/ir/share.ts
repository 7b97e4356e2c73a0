import { type Expr, hasArgs, withArgs } from './expr';
import { Listing } from './listing';
import { isTracing, noteRewrite } from './origins';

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

function isSameOperation(a: Expr, b: Expr): boolean {
  if (a.op === 'primitive') return b.op === 'primitive' && a.name === b.name;
  return a.op === b.op && operationKey(a) === operationKey(b);
}

/** Keeps one of each set of expressions that are certain to be equal. */
export class Twins {
  private readonly leaves = new Map<unknown, Expr>();
  /** By a hash of the operands, or the next number that was free. */
  private readonly operations = new Map<number, Expr>();

  /** The first that it was given of the twins of `expr`, whose operands must have come from here. */
  first(expr: Expr): Expr {
    if (expr.args.length === 0) return this.firstLeaf(expr);
    let hash = 0;
    for (const { serial } of expr.args) hash = Math.imul(hash + serial, 0x9e3779b1) >>> 3;
    for (; ; hash++) {
      const known = this.operations.get(hash);
      if (!known) break;
      if (isSameOperation(known, expr) && hasArgs(known, expr.args)) return known;
    }
    this.operations.set(hash, expr);
    return expr;
  }

  private firstLeaf(leaf: Expr): Expr {
    if (leaf.op === 'tweakable' || leaf.op === 'rowStart') return leaf;
    const key = leaf.op === 'attribute' ? leaf.attribute : operationKey(leaf);
    const known = this.leaves.get(key);
    if (!known) this.leaves.set(key, leaf);
    return known ?? leaf;
  }
}

/** Merges expressions that are certain to be equal, so that each is computed once. */
export function share(roots: readonly Expr[]): Expr[] {
  const twins = new Twins();
  return new Listing(roots).fold<Expr>((expr, args) => {
    const twin = twins.first(withArgs(expr, args));
    if (isTracing() && twin !== expr) noteRewrite(expr, [twin]);
    return twin;
  });
}
