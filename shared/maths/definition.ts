import type { ValueSpec } from '../document/settings';
import type { Expr } from '../ir/expr';
import type { BuildContext, OutputSpec } from '../nodes/definition';

/** Where a function gets what is not among its arguments. */
export type Chance = Pick<BuildContext, 'random' | 'salt'>;

/** A function that a node and an expression both use. Its parameters are the node's inputs, in order. */
export interface MathFunction<Parameter extends string = string> {
  readonly title: string;
  readonly help: string;
  /** Other names that an artist may search for. */
  readonly keywords?: readonly string[];
  readonly parameters: Readonly<Record<Parameter, ValueSpec>>;
  /** How many of the last parameters a call may leave out. */
  readonly optional?: number;
  readonly gives: OutputSpec['types'];
  build(args: Readonly<Record<Parameter, Expr>>, chance: Chance): Expr;
}

export function defineMath<Parameter extends string>(definition: MathFunction<Parameter>): MathFunction {
  return definition;
}
