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
        const scalars = [this.part(expr, args, 0)];
        while (scalars.length < widthOf(expr.type)) scalars.push(this.part(expr, args, scalars.length));
        return scalars;
      }
      case 'call': {
        const { callee } = expr;
        const body = this.bodies.get(callee) ?? new Listing([callee.body]);
        this.bodies.set(callee, body);
        return present(this.splitAll(body, callee.parameters, args)[0], 'a result');
      }
      default:
        return this.splitLeaf(this.twins.first(expr));
    }
  }

  private part({ name, type }: Extract<Expr, { op: 'primitive' }>, args: Scalars[], index: number): Expr {
    const first = pick(args[0], index);
    const operands = args.length === 1 ? [first] : [first, pick(args[1], index)];
    if (args.length === 3) operands.push(pick(args[2], index));
    return this.twins.first(primitiveOfType(name, scalarOf(type), operands));
  }

  private splitLeaf(leaf: Expr): Scalars {
    if (widthOf(leaf.type) === 1) return [leaf];
    const scalars: Expr[] = [];
    while (scalars.length < widthOf(leaf.type))
      scalars.push(this.twins.first(component(leaf, scalars.length)));
    return scalars;
  }
}

/**
 * Rewrites each root as one scalar expression a component, with calls inlined and twins merged, for a processor
 * that has no vectors. A vector remains only as a leaf, under a `component`.
 */
export const scalarize = (roots: readonly Expr[]): Scalars[] => new Splitter().splitAll(new Listing(roots));
