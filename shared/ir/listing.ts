import type { Expr } from './expr';

export const NONE: readonly never[] = [];

let listings = 0;

/**
 * The expressions under `roots`, each once and after its operands. Each one's `place` is its index until it is listed
 * again, so that a pass keeps what it learns in arrays, at a fraction of the cost of a `Map` from expressions. `needs`
 * may stop at an expression, or lead elsewhere, but not in a circle.
 */
export function expressionsUnder(roots: readonly Expr[], needs?: (expr: Expr) => readonly Expr[]): Expr[] {
  const exprs: Expr[] = [];
  const number = ++listings;
  // Its own stack, since a long chain would exhaust the real one.
  const stack: Expr[] = [];
  for (const root of roots) {
    for (let expr = root.listedIn === number ? undefined : root; expr;) {
      const needed: readonly Expr[] = needs ? needs(expr) : expr.args;
      let at = 0;
      while (at < needed.length && (needed[at] as Expr).listedIn === number) at++;
      if (at < needed.length) {
        stack.push(expr);
        expr = needed[at];
      } else {
        expr.place = exprs.push(expr) - 1;
        expr.listedIn = number;
        expr = stack.pop();
      }
    }
  }
  return exprs;
}
