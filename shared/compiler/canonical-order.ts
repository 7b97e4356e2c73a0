import { Depends, type Expr } from '../ir/expr';
import { hashText } from '../ir/hash-text';
import { operationKey } from '../ir/share';
import { countUses, folder } from '../ir/traverse';
import type { Contribution } from '../nodes/definition';

export const exprsOf = (contribution: Contribution): Expr[] =>
  Object.entries(contribution).flatMap(([channel, expr]) => (channel === 'detail' ? [] : [expr as Expr]));

/**
 * Sorts outputs by the shape of what they compute, so that neither a node's name nor its place in the
 * file shows in the code. Outputs of one shape print alike, and keep the order that they came in.
 */
export function inCanonicalOrder(contributions: readonly Contribution[]): Contribution[] {
  const uses = countUses(contributions.flatMap(exprsOf));
  const shapeOf = folder<number>((expr, args) => {
    const isOneValue = !(expr.depends & Depends.particle);
    const operation = isOneValue ? expr.type : `${operationKey(expr)}(${args.join()})`;
    return hashText(`${operation} used ${uses.get(expr)}`);
  });
  return contributions
    .map((contribution) => ({
      contribution,
      shape: hashText(`${Object.keys(contribution).join()} ${exprsOf(contribution).map(shapeOf).join()}`),
    }))
    .sort((a, b) => a.shape - b.shape)
    .map(({ contribution }) => contribution);
}
