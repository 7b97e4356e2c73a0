import { type Expr, withArgs } from './expr';
import { Listing, NONE } from './listing';
import { noteRewrite } from './origins';

/** Each item once, after all that it needs. It keeps its own stack, since a long chain would exhaust the real one. */
export function postorder<T>(roots: readonly T[], needs: (item: T) => readonly T[]): T[] {
  const seen = new Set<T>();
  const order: T[] = [];
  const stack: { item?: T; pending: readonly T[]; next: number }[] = [{ pending: roots, next: 0 }];
  for (let top = stack.at(-1); top; top = stack.at(-1)) {
    const child = top.pending[top.next++];
    if (child === undefined) {
      stack.pop();
      if (top.item !== undefined) order.push(top.item);
    } else if (!seen.has(child)) {
      seen.add(child);
      stack.push({ item: child, pending: needs(child), next: 0 });
    }
  }
  return order;
}

export const expressionsUnder = (roots: readonly Expr[]): Expr[] => new Listing(roots).exprs;

/**
 * Replaces the expressions for which `replace` has an answer, and rebuilds those above them. The function that it
 * returns remembers what it has visited.
 */
export function substituter(replace: (expr: Expr) => Expr | undefined): (root: Expr) => Expr {
  const done = new Map<Expr, Expr>();
  const needs = (expr: Expr): readonly Expr[] => (expr.args.length > 0 && done.has(expr) ? NONE : expr.args);
  const visit = (expr: Expr, args: Expr[]): Expr => {
    const known = done.get(expr);
    if (known) return known;
    const result = replace(expr) ?? withArgs(expr, args);
    if (result !== expr) noteRewrite(expr, [result]);
    done.set(expr, result);
    return result;
  };
  return (root) => done.get(root) ?? (new Listing([root], needs).fold(visit)[0] as Expr);
}
