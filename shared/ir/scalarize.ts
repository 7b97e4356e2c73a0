import { present } from '../lookup';
import { component, type Expr, type IrFunction, primitiveOfType, withArgs } from './expr';
import { Listing } from './listing';
import { isTracing, noteRewrite } from './origins';
import { Twins } from './share';
import { scalarOf, widthOf } from './types';

type Scalars = readonly Expr[];

const pick = (scalars: Scalars | undefined, index: number): Expr =>
  present(scalars?.[scalars.length === 1 ? 0 : index], 'a component');

class Splitter {
  private readonly twins = new Twins();
  private readonly bodies = new Map<IrFunction, Listing>();
  /** The leaves of a function's body come up again in every call. */
  private readonly leaves = new Map<Expr, Scalars>();

  splitAll(listing: Listing, parameters: readonly Expr[] = [], given: readonly Scalars[] = []): Scalars[] {
    return listing.fold<Scalars>((expr, args) => {
      const scalars = (expr.op === 'parameter' && given[parameters.indexOf(expr)]) || this.split(expr, args);
      if (isTracing()) noteRewrite(expr, scalars, args.flat());
      return scalars;
    });
  }

  private split(expr: Expr, args: Scalars[]): Scalars {
    switch (expr.op) {
      case 'vector':
        return args.map((arg) => pick(arg, 0));
      case 'component':
        return [pick(args[0], expr.index)];
      case 'table':
      case 'gameForce':
        return [
          this.twins.first(
            withArgs(
              expr,
              args.map((arg) => pick(arg, 0)),
            ),
          ),
        ];
      case 'primitive': {
        const scalars = new Array<Expr>(widthOf(expr.type));
        for (let index = 0; index < scalars.length; index++) {
          const operands = args.map((arg) => pick(arg, index));
          scalars[index] = this.twins.first(primitiveOfType(expr.name, scalarOf(expr.type), operands));
        }
        return scalars;
      }
      case 'call': {
        const { callee } = expr;
        const body = this.bodies.get(callee) ?? new Listing([callee.body]);
        this.bodies.set(callee, body);
        return present(this.splitAll(body, callee.parameters, args)[0], 'a result');
      }
      default:
        return this.leaves.get(expr) ?? this.splitLeaf(expr);
    }
  }

  private splitLeaf(expr: Expr): Scalars {
    const leaf = this.twins.first(expr);
    const scalars: Expr[] = [];
    for (let index = 0; index < widthOf(leaf.type); index++)
      scalars.push(this.twins.first(component(leaf, index)));
    this.leaves.set(expr, scalars);
    return scalars;
  }
}

/**
 * Rewrites each root as one scalar expression a component, with calls inlined and twins merged, for a processor
 * that has no vectors. A vector remains only as a leaf, under a `component`.
 */
export const scalarize = (roots: readonly Expr[]): Scalars[] => new Splitter().splitAll(new Listing(roots));
