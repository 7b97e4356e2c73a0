import type { Expr } from '../ir/expr';
import { Listing } from '../ir/listing';
import { isTracing, type Origin, originsOf, tagOf } from '../ir/origins';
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

const plainText = (text: string | Compound): string => (typeof text === 'string' ? text : text.compound);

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
  const listing = new Listing(roots);
  const uses = listing.countUses();
  const lines: string[] = [];
  const printed: (string | Compound)[] = [];
  const printedOf = (expr: Expr): string | Compound => present(printed[listing.placeOf(expr)], 'an operand');
  const operands: Operands = {
    plain: (expr) => plainText(printedOf(expr)),
    bracketed(expr) {
      const text = printedOf(expr);
      return typeof text === 'string' ? text : `(${text.compound})`;
    },
  };

  // While tracing: the origins of each expression's text, until that text gets a line of its own.
  const inText = new Map<Expr, Origin[]>();
  const ofUse = (expr: Expr): Origin[] => [
    ...originsOf(expr).filter(({ role }) => role === 'takes'),
    ...(inText.get(expr) ?? []),
  ];

  listing.exprs.forEach((expr, place) => {
    if (isTracing())
      inText.set(expr, [
        ...originsOf(expr).filter(({ role }) => role !== 'takes'),
        ...expr.args.flatMap(ofUse),
      ]);
    const written = print(expr, operands);
    const text = plainText(written);
    const isCheap = expr.args.length === 0 || expr.op === 'component';
    if (isCheap || (uses[place] === 1 && text.length <= LONGEST_INLINE)) return void printed.push(written);
    const name = prefix + lines.length;
    printed.push(name);
    lines.push(`${keyword} ${name} = ${text};${isTracing() ? tagOf(inText.get(expr) ?? []) : ''}`);
    if (isTracing()) inText.delete(expr);
  });
  return { lines, results: roots.map((root) => operands.plain(root) + tagOf(ofUse(root))) };
}

export const indent = (lines: readonly string[]): string[] => lines.map((line) => line && `  ${line}`);

export function unprintable({ op }: Expr): never {
  throw new Error(`Internal error: a ${op} cannot be printed here`);
}
