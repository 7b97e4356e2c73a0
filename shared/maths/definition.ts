import type { ValueType } from '../document/values';
import type { Expr } from '../ir/expr';
import type { BuildContext, InputSpec, InputSpecs, OutputSpec } from '../nodes/definition';

/** Where a function gets what is not among its arguments. */
export type Chance = Pick<BuildContext, 'random' | 'salt'>;

/** A function that a node and an expression both use. Its parameters are the node's inputs, in order. */
export interface MathFunction<
  Parameters extends InputSpecs = InputSpecs,
  Gives extends ValueType = ValueType,
> {
  readonly title: string;
  readonly help: string;
  /** Other names that an artist may search for. */
  readonly keywords?: readonly string[];
  readonly parameters: Parameters;
  /** How many of the last parameters a call may leave out. */
  readonly optional?: number;
  readonly gives: OutputSpec<Gives>['types'];
  build(args: Readonly<Record<keyof NoInfer<Parameters> & string, Expr>>, chance: Chance): Expr;
}

/** A function whose parameters all take the same types. */
export type MathOf<
  Names extends string,
  Takes extends ValueType,
  Gives extends ValueType = Takes,
> = MathFunction<Record<Names, InputSpec<Takes>>, Gives>;

export function defineMath<Parameters extends InputSpecs, Gives extends ValueType>(
  definition: MathFunction<Parameters, Gives>,
): MathFunction<Parameters, Gives> {
  return definition;
}
