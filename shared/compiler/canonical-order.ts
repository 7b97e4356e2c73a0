import { Depends, type Expr } from '../ir/expr';
import { hashText } from '../ir/hash-text';
import { expressionsUnder } from '../ir/listing';
import { PiecewiseHash } from '../ir/piecewise-hash';
import type { Contribution } from '../nodes/contribution';

export const exprsOf = (contribution: Contribution): Expr[] =>
  Object.entries(contribution).flatMap(([channel, expr]) => (channel === 'detail' ? [] : [expr as Expr]));

/** What tells an operation from others of its kind, operands aside. */
function detailOf(expr: Expr): string {
  if (expr.op === 'primitive' || expr.op === 'symbol' || expr.op === 'parameter') return expr.name;
  if (expr.op === 'attribute') return expr.attribute.name;
  if (expr.op === 'component') return String(expr.index);
  if (expr.op === 'call') return expr.callee.name;
  return expr.op === 'gameForce' ? expr.axis : expr.type;
}

/** By `place`, a hash of what each computes and of how often it is used. Values that can be tweaked play no part. */
function shapesUnder(roots: readonly Expr[]): Uint32Array {
  const exprs = expressionsUnder(roots);
  const uses = new Uint32Array(exprs.length);
  for (const { place } of roots) (uses[place] as number)++;
  for (const { args } of exprs) for (const { place } of args) (uses[place] as number)++;

  const shapes = new Int32Array(exprs.length);
  const hash = new PiecewiseHash();
  for (const expr of exprs) {
    const { args, place } = expr;
    // Such as `primitive add(12,34) used 2`, or `vec2 used 1` for what is one value for all particles.
    if (expr.depends & Depends.particle) {
      hash
        .text(expr.op === 'table' ? expr.of : expr.op)
        .text(' ')
        .text(detailOf(expr))
        .text('(');
      for (let at = 0; at < args.length; at++)
        hash.text(at > 0 ? ',' : '').whole(shapes[(args[at] as Expr).place] as number);
      hash.text(')');
    } else hash.text(expr.type);
    shapes[place] = hash
      .text(' used ')
      .whole(uses[place] as number)
      .finish();
  }
  return new Uint32Array(shapes.buffer);
}

/**
 * Sorts outputs by the shape of what they compute, so that neither a node's name nor its place in the
 * file shows in the code. Outputs of one shape print alike, and keep the order that they came in.
 */
export function inCanonicalOrder(contributions: readonly Contribution[]): Contribution[] {
  const roots = contributions.map(exprsOf);
  const shapes = shapesUnder(roots.flat());
  return contributions
    .map((contribution, at) => ({
      contribution,
      shape: hashText(
        `${Object.keys(contribution).join()} ${roots[at]?.map(({ place }) => shapes[place]).join()}`,
      ),
    }))
    .sort((a, b) => a.shape - b.shape)
    .map(({ contribution }) => contribution);
}
