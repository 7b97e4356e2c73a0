import type { Expr } from './expr';

export const NONE: readonly never[] = [];

let listings = 0;

/**
 * The expressions under some roots, each once and after its operands. A pass over a whole kernel keeps what it
 * learns in arrays beside this list, which costs a fraction of a `Map` from expressions.
 */
export class Listing {
  readonly exprs: Expr[] = [];
  /** For one expression after another: how many operands it has, and then their places. */
  private readonly operands: number[] = [];
  private readonly number = ++listings;
  private readonly roots: readonly number[];

  /** `needs` may stop at an expression, or lead elsewhere, but not in a circle. */
  constructor(roots: readonly Expr[], needs?: (expr: Expr) => readonly Expr[]) {
    const { exprs, operands } = this;
    // Its own stack, since a long chain would exhaust the real one.
    const stack: Expr[] = [];
    for (const root of roots) {
      for (let expr = this.has(root) ? undefined : root; expr;) {
        const needed: readonly Expr[] = needs ? needs(expr) : expr.args;
        let at = 0;
        while (at < needed.length && this.has(needed[at] as Expr)) at++;
        if (at < needed.length) {
          stack.push(expr);
          expr = needed[at];
          continue;
        }
        operands.push(needed.length);
        for (at = 0; at < needed.length; at++) operands.push((needed[at] as Expr).place);
        expr.listedIn = this.number;
        expr.place = exprs.push(expr) - 1;
        expr = stack.pop();
      }
    }
    this.roots = roots.map(({ place }) => place);
  }

  private has(expr: Expr): boolean {
    return expr.listedIn === this.number;
  }

  /** Only until the expression is listed again. */
  placeOf(expr: Expr): number {
    if (!this.has(expr)) throw new Error('Internal error: an expression is not in its listing');
    return expr.place;
  }

  /** By place, how often each is an operand or a root. */
  countUses(): Uint32Array {
    const { operands } = this;
    const uses = new Uint32Array(this.exprs.length);
    for (let next = 0; next < operands.length;) {
      for (let left = operands[next++] as number; left > 0; left--)
        (uses[operands[next++] as number] as number)++;
    }
    for (const place of this.roots) (uses[place] as number)++;
    return uses;
  }

  /** Folds from the leaves up, and gives the result for each root. */
  fold<T>(visit: (expr: Expr, args: T[], place: number) => T): T[] {
    const { exprs, operands } = this;
    const results: T[] = [];
    let next = 0;
    const take = (): T => results[operands[next++] as number] as T;
    for (let place = 0; place < exprs.length; place++) {
      const count = operands[next++] as number;
      // Most have one or two, and a literal is far quicker to make than an array that grows.
      const args = count === 0 ? [] : count === 1 ? [take()] : [take(), take()];
      while (args.length < count) args.push(take());
      results.push(visit(exprs[place] as Expr, args, place));
    }
    return this.roots.map((place) => results[place] as T);
  }
}
