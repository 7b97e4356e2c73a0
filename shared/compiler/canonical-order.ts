import { Depends, type Expr } from '../ir/expr';
import { hashText } from '../ir/hash-text';
import { Listing } from '../ir/listing';
import { operationKey } from '../ir/share';
import type { Contribution } from '../nodes/definition';

export const exprsOf = (contribution: Contribution): Expr[] =>
  Object.entries(contribution).flatMap(([channel, expr]) => (channel === 'detail' ? [] : [expr as Expr]));

/**
 * Sorts outputs by the shape of what they compute, so that neither a node's name nor its place in the
 * file shows in the code. Outputs of one shape print alike, and keep the order that they came in.
 */
export function inCanonicalOrder(contributions: readonly Contribution[]): Contribution[] {
  const roots = contributions.map(exprsOf);
  const listing = new Listing(roots.flat());
  const uses = listing.countUses();
  const shapes = listing.fold<number>((expr, args, place) => {
    const isOneValue = !(expr.depends & Depends.particle);
    const operation = isOneValue ? expr.type : `${operationKey(expr)}(${args.join()})`;
    return hashText(`${operation} used ${uses[place]}`);
  });
  let next = 0;
  return contributions
    .map((contribution, at) => ({
      contribution,
      shape: hashText(`${Object.keys(contribution).join()} ${roots[at]?.map(() => shapes[next++]).join()}`),
    }))
    .sort((a, b) => a.shape - b.shape)
    .map(({ contribution }) => contribution);
}
