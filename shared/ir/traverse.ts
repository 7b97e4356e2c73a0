import { present } from '../lookup';
import { type Expr, withArgs } from './expr';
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

export const expressionsUnder = (roots: readonly Expr[]): Expr[] => postorder(roots, ({ args }) => args);

/** Folds expressions from the leaves up. The function that it returns remembers what it has visited. */
export function folder<T>(visit: (expr: Expr, args: T[]) => T): (root: Expr) => T {
  const done = new Map<Expr, T>();
  const resultOf = (expr: Expr): T => present(done.get(expr), 'a folded expression');
  return (root) => {
    for (const expr of postorder([root], (item) => (done.has(item) ? [] : item.args))) {
      if (!done.has(expr)) done.set(expr, visit(expr, expr.args.map(resultOf)));
    }
    return resultOf(root);
  };
}

/** Replaces the expressions for which `replace` has an answer, and rebuilds those above them. */
export function substituter(replace: (expr: Expr) => Expr | undefined): (root: Expr) => Expr {
  return folder<Expr>((expr, args) => {
    const result = replace(expr) ?? withArgs(expr, args);
    if (result !== expr) noteRewrite(expr, [result]);
    return result;
  });
}

export function countUses(roots: readonly Expr[]): Map<Expr, number> {
  const uses = new Map<Expr, number>();
  for (const used of [...roots, ...expressionsUnder(roots).flatMap(({ args }) => args)]) {
    uses.set(used, (uses.get(used) ?? 0) + 1);
  }
  return uses;
}
