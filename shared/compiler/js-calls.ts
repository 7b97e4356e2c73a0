import type { IrFunction } from '../ir/expr';
import { latticeNoise, noiseSlope } from '../ir/noise';
import { scalarize } from '../ir/scalarize';
import { Tape } from '../ir/tape';
import { remembering } from '../lookup';
import { printArithmetic } from './js-arithmetic';
import type { Kernel } from './kernel';
import { indent, type Operands, printBody } from './print-body';

// V8 boxes a float that is passed to a function or returned. So each call has its own stretch of the array `io`, where
// the caller puts the arguments and the function then puts its result. The function returns where that starts.

/** Up to so many calls, inlining gives the quicker step. With many more, V8 would not optimise the stage at all. */
const MOST_INLINED = new Map([
  [noiseSlope.callee, 3],
  [latticeNoise.callee, 7],
]);

/** The functions that a kernel calls. All others are inlined. */
export function calledFunctions({ operations }: Kernel): IrFunction[] {
  const calls = operations.filter((expr) => expr.op === 'call');
  return [...MOST_INLINED].flatMap(([noise, most]) =>
    calls.filter(({ callee }) => callee === noise).length > most ? [noise] : [],
  );
}

/** Prints the calls of one stage, and adds the methods that they need to `methods`, by name. */
export class CallPrinter {
  /** The length that `io` needs. */
  words = 0;

  constructor(
    private readonly methods: Map<string, readonly string[]>,
    readonly rounds: boolean,
  ) {}

  /** `callee` takes scalars, and at least as many as it gives. */
  print(callee: IrFunction, { plain }: Operands): string {
    const name = nameOf(callee, this.rounds);
    this.methods.set(name, (this.rounds ? roundedMethodOf : methodOf)(callee));
    const start = this.words;
    this.words += callee.parameters.length;
    const sets = callee.parameters.map((_, index) => `io[${start + index}] = ${plain(index)}`);
    return `(${sets.join(', ')}, this.${name}(io, ${start}))`;
  }
}

export const printWord = (start: string, offset: number): string =>
  `io[${offset > 0 ? `${start} + ${offset}` : start}]`;

const nameOf = ({ name }: IrFunction, rounds: boolean): string => (rounds ? `${name}Rounded` : name);
const methodOf = remembering((callee: IrFunction) => printMethod(callee, false));
const roundedMethodOf = remembering((callee: IrFunction) => printMethod(callee, true));

function printMethod(callee: IrFunction, rounds: boolean): string[] {
  const { parameters, body } = callee;
  const whole = Tape.of([...parameters, body]);
  const { tape, scalars } = scalarize(whole.tape, whole.places);
  const { lines, results } = printBody(tape, scalars.flat(), 'const', (expr, operands) =>
    printArithmetic(expr, operands, rounds),
  );
  const reads = parameters.map(
    ({ type }, index) =>
      `const ${results[index]} = ${printWord('at', index)}${type === 'u32' ? ' >>> 0' : ''};`,
  );
  const writes = results.slice(parameters.length).map((text, part) => `${printWord('at', part)} = ${text};`);
  return [
    `${nameOf(callee, rounds)}(io, at) {`,
    ...indent([...reads, ...lines, ...writes, 'return at;']),
    '},',
  ];
}
