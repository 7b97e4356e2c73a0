import { type Expr, withArgs } from './expr';
import { noteRewrite } from './origins';

/** Each item once, after all that it needs. It keeps its own stack, since a long chain would exhaust the real one. */
export function postorder<T>(roots: readonly T[], needs: (item: T) => readonly T[]): T[] {
  const seen = new Set<T>();
  const order: T[] = [];
  // For each item on the way down: itself, what its user needs, and how many of those are done.
  const [items, lists, counts]: [T[], (readonly T[])[], number[]] = [[], [], []];
  for (let pending = roots, next = 0; next < pending.length || items.length > 0;) {
    if (next === pending.length) {
      order.push(items.pop() as T);
      pending = lists.pop() as readonly T[];
      next = counts.pop() as number;
      continue;
    }
    const item = pending[next++] as T;
    if (seen.has(item)) continue;
    seen.add(item);
    items.push(item);
    lists.push(pending);
    counts.push(next);
    pending = needs(item);
    next = 0;
  }
  return order;
}

/**
 * Replaces the expressions for which `replace` has an answer, and rebuilds those above them. The function that it
 * returns remembers what it has visited. With `within`, it looks only at what has one of those bits of `Depends`.
 */
export function substituter(
  replace: (expr: Expr) => Expr | undefined,
  within?: number,
): (root: Expr) => Expr {
  const done = new Map<Expr, Expr>();
  const resultOf = (expr: Expr): Expr | undefined =>
    within === undefined || expr.depends & within ? done.get(expr) : expr;
  const isPending = (expr: Expr): boolean => !resultOf(expr);
  // It lists nothing, since `replace` may list the same expressions again.
  return (root) => {
    const stack = isPending(root) ? [root] : [];
    while (stack.length > 0) {
      const expr = stack[stack.length - 1] as Expr;
      const pending = expr.args.find(isPending);
      if (pending) {
        stack.push(pending);
        continue;
      }
      stack.pop();
      const result = replace(expr) ?? withArgs(expr, expr.args.map(resultOf) as Expr[]);
      if (result !== expr) noteRewrite(expr, result);
      done.set(expr, result);
    }
    return resultOf(root) as Expr;
  };
}
