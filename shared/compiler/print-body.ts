import type { Expr } from '../ir/expr';
import { isTracing, type Origin, tagOf } from '../ir/origins';
import type { Tape } from '../ir/tape';

/** The operands of the expression that is being printed, by their index. */
export interface Operands {
  readonly operation: (index: number) => Expr;
  readonly plain: (index: number) => string;
  /** Safe beside any operator. */
  readonly bracketed: (index: number) => string;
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
  tape: Tape,
  roots: readonly number[],
  keyword: 'let' | 'const',
  print: (expr: Expr, operands: Operands) => string | Compound,
  prefix = 't',
): { lines: string[]; results: string[] } {
  const order = tape.under(roots);
  const uses = countUses(tape, order, roots);
  const lines: string[] = [];
  const printed = new Array<string | Compound>(order.length);
  const printedAt = (place: number): string | Compound => printed[tape.rankOf(place)] as string | Compound;
  let place = 0;
  const operands: Operands = {
    operation: (index) => tape.at(tape.operandOf(place, index)),
    plain: (index) => plainText(printedAt(tape.operandOf(place, index))),
    bracketed(index) {
      const text = printedAt(tape.operandOf(place, index));
      return typeof text === 'string' ? text : `(${text.compound})`;
    },
  };

  // While tracing: the origins of each place's text, until that text gets a line of its own.
  const inText = new Map<number, Origin[]>();
  const ofUse = (used: number): Origin[] => [
    ...tape.originsAt(used).filter(({ role }) => role === 'takes'),
    ...(inText.get(used) ?? []),
  ];

  const opening = `${keyword} `;
  // Not a loop of this function's own, which V8 would optimise while it runs and then drop again, in every compile.
  order.forEach((next, rank) => {
    place = next;
    const expr = tape.at(place);
    if (isTracing())
      inText.set(place, [
        ...tape.originsAt(place).filter(({ role }) => role !== 'takes'),
        ...tape.operandsOf(place).flatMap(ofUse),
      ]);
    const written = print(expr, operands);
    const text = plainText(written);
    const isCheap = tape.countOf(place) === 0 || expr.op === 'component';
    if (isCheap || (uses[rank] === 1 && text.length <= LONGEST_INLINE)) return void (printed[rank] = written);
    const name = prefix + lines.length;
    printed[rank] = name;
    lines.push(`${opening}${name} = ${text};${isTracing() ? tagOf(inText.get(place) ?? []) : ''}`);
    if (isTracing()) inText.delete(place);
  });
  const results = roots.map((root) => plainText(printedAt(root)) + tagOf(ofUse(root)));
  return { lines, results };
}

/** By rank, how often each is an operand or a root. */
function countUses(tape: Tape, order: readonly number[], roots: readonly number[]): Uint32Array {
  const uses = new Uint32Array(order.length);
  for (const root of roots) (uses[tape.rankOf(root)] as number)++;
  for (const place of order)
    for (let index = tape.countOf(place) - 1; index >= 0; index--)
      (uses[tape.rankOf(tape.operandOf(place, index))] as number)++;
  return uses;
}

export const indent = (lines: readonly string[]): string[] => lines.map((line) => line && `  ${line}`);

export function unprintable({ op }: Expr): never {
  throw new Error(`Internal error: a ${op} cannot be printed here`);
}
