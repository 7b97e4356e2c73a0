import { type Expr, hasArgs, withArgs } from './expr';
import { hashText } from './hash-text';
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
  if (a.op === 'constant') return b.op === 'constant' && a.type === b.type && a.value === b.value;
  if (a.op === 'attribute') return b.op === 'attribute' && a.attribute === b.attribute;
  return a.op === b.op && operationKey(a) === operationKey(b);
}

/** Twins have the same. It spares most expressions the making of a key. */
function hashOf(expr: Expr): number {
  const { args } = expr;
  let hash = 0;
  if (expr.op === 'constant') hash = (expr.value * 1021) | 0;
  else if (expr.op === 'uniform') hash = ~expr.word;
  else if (expr.op === 'component') hash = expr.index << 28;
  else if (args.length === 0) hash = hashText(operationKey(expr));
  for (let at = 0; at < args.length; at++) hash = Math.imul(hash, 0x85ebca6b) + (args[at] as Expr).serial;
  return Math.imul(hash, 0x9e3779b1) >>> 3;
}

/** Keeps one of each set of expressions that are certain to be equal. */
export class Twins {
  /** By its hash, or the next number that was free. */
  private readonly known = new Map<number, Expr>();

  /** The first that it was given of the twins of `expr`, whose operands must have come from here. */
  first(expr: Expr): Expr {
    if (expr.op === 'tweakable' || expr.op === 'rowStart') return expr;
    let hash = hashOf(expr);
    for (let twin = this.known.get(hash); twin; twin = this.known.get(++hash)) {
      if (twin === expr || (isSameOperation(twin, expr) && hasArgs(twin, expr.args))) return twin;
    }
    this.known.set(hash, expr);
    return expr;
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
