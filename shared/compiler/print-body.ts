import type { Expr } from '../ir/expr';
import { isTracing, type Origin, originsOf, tagOf } from '../ir/origins';
import { countUses, expressionsUnder } from '../ir/traverse';
import { present } from '../lookup';

/** The text of an expression that is already printed. */
export interface Operands {
  readonly plain: (expr: Expr) => string;
  /** Safe beside any operator. */
  readonly bracketed: (expr: Expr) => string;
}

/** Text that needs brackets beside an operator. */
export interface Compound {
  readonly compound: string;
}

/** An expression longer than this gets a line of its own. */
const LONGEST_INLINE = 48;

/**
 * Prints `roots` as lines that each name a value, and the text that then stands for each root.
 * A value that is used twice is computed once.
 */
export function printBody(
  roots: readonly Expr[],
  keyword: 'let' | 'const',
  print: (expr: Expr, operands: Operands) => string | Compound,
  prefix = 't',
): { lines: string[]; results: string[] } {
  const uses = countUses(roots);
  const lines: string[] = [];
  const printed = new Map<Expr, string | Compound>();
  const textOf = (expr: Expr, wrap: (compound: string) => string): string => {
    const text = present(printed.get(expr), 'an operand');
    return typeof text === 'string' ? text : wrap(text.compound);
  };
  const operands: Operands = {
    plain: (expr) => textOf(expr, String),
    bracketed: (expr) => textOf(expr, (compound) => `(${compound})`),
  };

  // While tracing: the origins of each expression's text, until that text gets a line of its own.
  const inText = new Map<Expr, Origin[]>();
  const ofUse = (expr: Expr): Origin[] => [
    ...originsOf(expr).filter(({ role }) => role === 'takes'),
    ...(inText.get(expr) ?? []),
  ];

  for (const expr of expressionsUnder(roots)) {
    if (isTracing())
      inText.set(expr, [
        ...originsOf(expr).filter(({ role }) => role !== 'takes'),
        ...expr.args.flatMap(ofUse),
      ]);
    printed.set(expr, print(expr, operands));
    const text = operands.plain(expr);
    const isCheap = expr.args.length === 0 || expr.op === 'component';
    if (isCheap || (uses.get(expr) === 1 && text.length <= LONGEST_INLINE)) continue;
    const name = prefix + lines.length;
    printed.set(expr, name);
    lines.push(`${keyword} ${name} = ${text};${tagOf(inText.get(expr) ?? [])}`);
    inText.delete(expr);
  }
  return { lines, results: roots.map((root) => operands.plain(root) + tagOf(ofUse(root))) };
}

export const indent = (lines: readonly string[]): string[] => lines.map((line) => line && `  ${line}`);

export function unprintable({ op }: Expr): never {
  throw new Error(`Internal error: a ${op} cannot be printed here`);
}
