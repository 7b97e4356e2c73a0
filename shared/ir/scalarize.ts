import { present } from '../lookup';
import { type Expr, primitive, withArgs } from './expr';
import { components } from './ops';
import { isTracing, noteRewrite } from './origins';
import { sharer } from './share';
import { folder } from './traverse';
import { widthOf } from './types';

type Scalars = readonly Expr[];

const pick = (scalars: Scalars | undefined, index: number): Expr =>
  present(scalars?.[scalars.length === 1 ? 0 : index], 'a component');

function splitter(bound: ReadonlyMap<Expr, Scalars>): (root: Expr) => Scalars {
  const split = (expr: Expr, args: Scalars[]): Scalars => {
    switch (expr.op) {
      case 'vector':
        return args.flat();
      case 'component':
        return [pick(args[0], expr.index)];
      case 'table':
      case 'gameForce':
        return [withArgs(expr, args.flat())];
      case 'primitive':
        return Array.from({ length: widthOf(expr.type) }, (_, index) =>
          primitive(
            expr.name,
            args.map((arg) => pick(arg, index)),
          ),
        );
      case 'call': {
        const { parameters, body } = expr.callee;
        return splitter(new Map(parameters.map((name, index) => [name, args[index] ?? []])))(body);
      }
      default:
        return bound.get(expr) ?? components(expr);
    }
  };
  return folder<Scalars>((expr, args) => {
    const scalars = split(expr, args);
    if (isTracing()) noteRewrite(expr, scalars, args.flat());
    return scalars;
  });
}

/**
 * Rewrites an expression as one scalar expression a component, with calls inlined, for a processor
 * that has no vectors. A vector remains only as a leaf, under a `component`.
 */
export function scalarizer(): (root: Expr) => Scalars {
  const split = splitter(new Map());
  const share = sharer();
  return (root) => split(root).map(share);
}
