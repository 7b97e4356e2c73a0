import { LIMITS } from '../document/limits';
import { nameProblem } from '../document/names';
import type { ValueSpec } from '../document/settings';
import { VALUE_TYPES } from '../document/values';
import { constant, type Expr, parameter } from '../ir/expr';
import { own, present } from '../lookup';
import type { Chance } from '../maths/definition';
import { figure } from '../messages';
import type { OutputSpec, Variant } from '../nodes/definition';
import { typeOf } from './calls';
import { inputSpec } from './input-spec';
import { parse } from './parse';
import { Scope } from './scope';
import { orMistake, SourceError } from './source-error';
import type { Statement } from './syntax';

/** Checking is building, with stand-ins for all that comes from outside the source. */
export const STAND_INS: Chance = {
  random: () => parameter('random', 'f32'),
  salt: () => constant('u32', 0),
};

/** The ports that a source declares, and how to build its IR. With a mistake: the first, and what ports are known. */
export function compileExpression(source: string): Variant {
  const { statements, mistakes } = parse(source.slice(0, LIMITS.expressionLength));
  const ports = checkStatements(statements, mistakes);
  const mistake =
    lengthMistake(source) ??
    mistakes.sort((a, b) => a.span.start - b.span.start)[0] ??
    outputMistake(statements);
  return {
    ...ports,
    problem: mistake?.placedIn(source),
    build: (inputs, context) => buildStatements(statements, inputs, context),
  };
}

function lengthMistake({ length }: string): SourceError | undefined {
  if (length <= LIMITS.expressionLength) return undefined;
  const cause = `The source is past the limit of ${figure(LIMITS.expressionLength)} characters.`;
  return new SourceError({ start: LIMITS.expressionLength, end: length }, `${cause} Split it between nodes.`);
}

function outputMistake(statements: readonly Statement[]): SourceError | undefined {
  if (statements.some(({ keyword }) => keyword === 'out')) return undefined;
  const message = 'The source gives no result. Add a line such as: out result = 1;';
  return new SourceError(statements.at(-1)?.name ?? { start: 0, end: 0 }, message);
}

/** Adds to `mistakes`. One that only follows from another always lies after it. */
function checkStatements(
  statements: readonly Statement[],
  mistakes: SourceError[],
): Pick<Variant, 'inputs' | 'outputs'> {
  const scope = new Scope(statements, STAND_INS);
  const inputs = new Map<string, ValueSpec>();
  const outputs = new Map<string, OutputSpec>();
  const check = (statement: Statement): void => {
    const { keyword, name, type, value } = statement;
    if (keyword === 'in') {
      // An input's name is a key in the file.
      const refusal = nameProblem(name.text, []);
      if (refusal) throw new SourceError(name, `${refusal} Choose another for this input.`);
      inputs.set(name.text, inputSpec({ ...statement, value: undefined }));
      const spec = inputSpec(statement);
      inputs.set(name.text, spec);
      scope.bind(name, parameter(name.text, spec.types[0]));
      return;
    }
    const help = statement.help || 'An output that the source declares.';
    if (keyword === 'out') outputs.set(name.text, { types: type ? [type] : VALUE_TYPES, help });
    const result = value && scope.bind(name, scope.valueOf(statement, value));
    if (keyword === 'out' && result) outputs.set(name.text, { types: [typeOf(result)], help });
  };
  for (const statement of statements) {
    const outcome = orMistake(() => check(statement));
    if (outcome instanceof SourceError) mistakes.push(outcome);
  }
  return { inputs: Object.fromEntries(inputs), outputs: Object.fromEntries(outputs) };
}

function buildStatements(
  statements: readonly Statement[],
  inputs: Readonly<Record<string, Expr>>,
  context: Chance,
): Record<string, Expr> {
  const scope = new Scope(statements, context);
  const outputs = statements.flatMap((statement): [string, Expr][] => {
    const { keyword, name, value } = statement;
    const result = keyword === 'in' ? own(inputs, name.text) : value && scope.valueOf(statement, value);
    const bound = scope.bind(name, present(result, 'a value'));
    return keyword === 'out' ? [[name.text, bound]] : [];
  });
  return Object.fromEntries(outputs);
}
