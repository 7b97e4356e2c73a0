import type { Expr } from './expr';

export const NONE: readonly never[] = [];

/**
 * The expressions under some roots, each once and after its operands. A pass over a whole kernel keeps what it
 * learns in arrays beside this list, which costs a fraction of a `Map` from expressions.
 */
export class Listing {
  readonly exprs: Expr[] = [];
  /** The places of each expression's operands, one expression after another. */
  private readonly operands: number[] = [];
  private readonly operandCounts: number[] = [];
  private readonly roots: readonly number[];

  /** `needs` may stop at an expression, or lead elsewhere, but not in a circle. */
  constructor(roots: readonly Expr[], needs?: (expr: Expr) => readonly Expr[]) {
    const { exprs, operands, operandCounts } = this;
    // Its own stack, since a long chain would exhaust the real one.
    const stack = roots.toReversed();
    for (let expr = stack.pop(); expr; expr = stack.pop()) {
      if (this.has(expr)) continue;
      const needed = needs ? needs(expr) : expr.args;
      const height = stack.length;
      for (let at = needed.length - 1; at >= 0; at--) {
        const operand = needed[at] as Expr;
        if (this.has(operand)) continue;
        if (stack.length === height) stack.push(expr);
        stack.push(operand);
      }
      if (stack.length > height) continue;
      for (const operand of needed) operands.push(operand.place);
      operandCounts.push(needed.length);
      expr.place = exprs.push(expr) - 1;
    }
    this.roots = roots.map(({ place }) => place);
  }

  private has(expr: Expr): boolean {
    return expr.place < this.exprs.length && this.exprs[expr.place] === expr;
  }

  /** Only until the expression is listed again. */
  placeOf(expr: Expr): number {
    if (!this.has(expr)) throw new Error('Internal error: an expression is not in its listing');
    return expr.place;
  }

  /** By place, how often each is an operand or a root. */
  countUses(): number[] {
    const uses = this.exprs.map(() => 0);
    for (const place of this.operands) (uses[place] as number)++;
    for (const place of this.roots) (uses[place] as number)++;
    return uses;
  }

  /** Folds from the leaves up, and gives the result for each root. */
  fold<T>(visit: (expr: Expr, args: T[], place: number) => T): T[] {
    const { exprs, operands, operandCounts } = this;
    const results = new Array<T>(exprs.length);
    for (let place = 0, next = 0; place < exprs.length; place++) {
      const args = new Array<T>(operandCounts[place] as number);
      for (let at = 0; at < args.length; at++) args[at] = results[operands[next++] as number] as T;
      results[place] = visit(exprs[place] as Expr, args, place);
    }
    return this.roots.map((place) => results[place] as T);
  }
}
