import type { Attribute, Expr } from '../ir/expr';
import { scalarize } from '../ir/scalarize';
import type { Tape } from '../ir/tape';
import { scalarOf } from '../ir/types';
import { EVENT_COUNT, EVENT_INDEX } from './birth';
import { printArithmetic } from './js-arithmetic';
import { calledFunctions, CallPrinter, printWord } from './js-calls';
import { loopOf, READ_FATE, turnNamesOf } from './js-loops';
import { cutIntoParts, handOver } from './js-parts';
import { type FieldPlace, type Kernel, placeOf, type Result } from './kernel';
import { DEATH_STEP, type Field } from './layout';
import { type Compound, indent, type Operands, printBody } from './print-body';

const viewOf = ({ type }: Pick<Field, 'type'>): 'floats' | 'integers' =>
  scalarOf(type) === 'f32' ? 'floats' : 'integers';

/**
 * V8 is slow to replace a running loop in a function that is longer than this. From about 450 lines it may give up,
 * and leave it 15 times slower for good. A call for each particle has neither fault, and costs a seventh more.
 */
const LONGEST_LOOP_LINES = 300;

/** Prints one stage as a loop over typed arrays. No float is ever boxed. */
class LoopPrinter {
  /** Each name that is read before the loop, and from where. */
  private readonly beforeLoop = new Map([['fateBits', 'pool.fate.integers']]);
  /** The same for the particle, which is read whole before any of it is written. */
  private readonly perParticle = new Map<string, string>();

  /** The methods that a long stage calls in turn. */
  private readonly parts: string[][] = [];

  constructor(
    private readonly kernel: Kernel,
    private readonly calls: CallPrinter,
  ) {}

  print(): string[] {
    const { stage, results } = this.kernel;
    const isBirthField =
      (field: Attribute): ((result: Result) => boolean) =>
      (result) =>
        result.group === 'birth' && result.field.key === field.key;
    const count = results.find(isBirthField(EVENT_COUNT));
    const index = results.find(isBirthField(EVENT_INDEX));
    const counting = count && this.printValues([count], 'c');
    const { lines, stores } = this.printValues(
      results.filter((result) => result !== count && result !== index),
      't',
    );
    if (this.calls.words > 0)
      this.beforeLoop.set('io', `(this.${stage}Io ??= new Float64Array(${this.calls.words}))`);
    const writes = stores.map(({ result, part, value }) =>
      result.group === 'fate'
        ? `const nextDeathStep = ${value};`
        : `${this.wordOf(result, part)} = ${value};`,
    );
    const work = {
      lines,
      writes: count ? [...writes, `${this.wordOf(count, 0)} = count;`] : writes,
      countLines: counting ? [...counting.lines, `const count = ${counting.stores[0]?.value};`] : [],
      storeIndex: index ? `${this.wordOf(index, 0)} = child;` : '',
      reads: declare(this.perParticle),
    };
    const { parameters, counter, over, turn, body } = loopOf(this.kernel, work, 'continue');
    const taken = ['pool, values, table, step, used', parameters].filter(Boolean).join(', ');
    const method = (head: string, before: readonly string[], lines: readonly string[]): string[] => [
      `${head} {`,
      ...indent([...before, `let ${counter} = 0;`, ...lines, `return ${counter};`]),
      '},',
    ];
    const looping = (lines: readonly string[]): string[] => [`for (${over}) {`, ...indent(lines), '}'];
    // Without the first two, the optimiser checks their types in every turn of the loop.
    const before = ['step >>>= 0;', 'used |= 0;', ...declare(this.beforeLoop)];
    if (!turn || before.length + body.length <= LONGEST_LOOP_LINES)
      return method(`${stage}(${taken})`, before, looping(body)).concat(...this.parts);
    const one = `${stage}One(${taken}, ${turn})`;
    return [
      ...method(`${stage}(${taken})`, ['step >>>= 0;'], looping([`${counter} += this.${one};`])),
      ...method(one, before, loopOf(this.kernel, work, 'return 0').body),
    ].concat(...this.parts);
  }

  private printValues(
    results: readonly Result[],
    prefix: string,
  ): { lines: string[]; stores: { result: Result; part: number; value: string | undefined }[] } {
    const split = scalarize(
      this.kernel.tape,
      results.map(({ place }) => place),
      calledFunctions(this.kernel),
    );
    const scalars = results.flatMap((result, at) =>
      (split.scalars[at] ?? []).map((_, part) => ({ result, part })),
    );
    const roots = split.scalars.flat();
    const partCalls = cutIntoParts(split.tape, roots, this.calls.rounds).map((places) =>
      this.addPart(split.tape, places),
    );
    const body = this.printLines(split.tape, roots, prefix);
    return {
      lines: partCalls.concat(body.lines),
      stores: scalars.map((scalar, at) => ({ ...scalar, value: body.results[at] })),
    };
  }

  /** Prints a method that works out `places`, which the tape then reads from `io`. Gives the line that calls it. */
  private addPart(tape: Tape, places: readonly number[]): string {
    const { kernel, calls, parts } = this;
    const printer = new LoopPrinter(kernel, calls);
    const { lines, results } = printer.printLines(tape, places, 't');
    const writes = places.map((place, at) => {
      const { line, leaf } = handOver(tape.at(place), results[at] as string, calls.words++);
      tape.replace(place, leaf, []);
      return line;
    });
    const head = `${kernel.stage}Part${parts.length}(pool, values, table, io, ${turnNamesOf(kernel)})`;
    const reads = [...declare(printer.beforeLoop), READ_FATE, ...declare(printer.perParticle)];
    parts.push([`${head} {`, ...indent([...reads, ...lines, ...writes]), '},']);
    return `this.${head};`;
  }

  private printLines(tape: Tape, roots: readonly number[], prefix: string): ReturnType<typeof printBody> {
    return printBody(tape, roots, 'const', (expr, operands) => this.printExpr(expr, operands), prefix);
  }

  private printExpr(expr: Expr, operands: Operands): string | Compound {
    if (expr.op === 'primitive') return printArithmetic(expr, operands, this.calls.rounds);
    if (expr.op === 'call') return this.calls.print(expr.callee, operands);
    const { operation, plain } = operands;
    const leaf = expr.op === 'component' ? operation(0) : expr;
    const part = expr.op === 'component' ? expr.index : 0;
    // A vector is only ever printed through its components.
    if (leaf === expr && scalarOf(expr.type) !== expr.type) return '';
    if (leaf.op === 'attribute') return this.readAttribute(leaf.attribute, part);
    if (leaf.op === 'uniform') return this.readUniform(leaf, leaf.word + part);
    if (leaf.op === 'call') return printWord(plain(0), part);
    if (expr.op === 'table') {
      if (expr.of === 'history') this.beforeLoop.set('history', 'pool.history.floats');
      return `${expr.of}[${plain(0)}]`;
    }
    if (expr.op === 'gameForce') {
      // Floats cross in fields, since V8 boxes those that are passed to a function or returned.
      const sets = expr.fields.map((field, at) => `game.particle.${field} = ${plain(at)}`);
      return `(${[...sets, ...(sets.length > 0 ? ['game.push()'] : []), `game.force.${expr.axis}`].join(', ')})`;
    }
    return printArithmetic(expr, operands, this.calls.rounds);
  }

  private readUniform({ type }: Expr, word: number): string {
    const view = viewOf({ type });
    const name = `${view.charAt(0)}${word}`;
    const source = `values.${view}[${view === 'floats' ? word : this.kernel.values.floats.length + word}]`;
    this.beforeLoop.set(name, type === 'bool' ? `${source} !== 0` : source);
    return name;
  }

  private readAttribute(attribute: Attribute, part: number): string {
    if (attribute === DEATH_STEP) return 'deathStep';
    const place = placeOf(this.kernel, attribute);
    const { name, type } = place.field;
    const local =
      (place.group === 'birth' ? `birth_${name}` : name) +
      (scalarOf(type) === type ? '' : 'XYZW'.charAt(part));
    this.perParticle.set(local, this.wordOf(place, part));
    return local;
  }

  private wordOf({ group, field }: FieldPlace, part: number): string {
    const view = viewOf(field);
    const array = group === 'sprite' ? 'sprites' : group + (view === 'floats' ? '' : 'Bits');
    if (group !== 'sprite')
      this.beforeLoop.set(array, `${group === 'birth' ? 'births' : `pool.${group}`}.${view}`);
    const offset = field.word + part;
    const start = this.startOf(group);
    return `${array}[${offset > 0 ? `${start} + ${offset}` : start}]`;
  }

  private startOf(group: FieldPlace['group']): string {
    if (group === 'sprite') return 'out';
    const { birth, layout } = this.kernel;
    // An emitter's births share one record; children have one each.
    const isPerChild = birth.fields.some(({ key }) => key === EVENT_INDEX.key);
    if (group === 'birth') return isPerChild ? `index * ${birth.strideWords}` : '0';
    // The mask tells the optimiser that the offsets added to this cannot overflow.
    this.perParticle.set(`${group}At`, `Math.imul(slot, ${layout[group].strideWords}) & 0x3fffffff`);
    return `${group}At`;
  }
}

const declare = (names: ReadonlyMap<string, string>): string[] =>
  [...names].map(([name, source]) => `const ${name} = ${source};`);

/**
 * An object literal that is a `SystemCode`. It names nothing outside itself but `Math`, `Float64Array`, and `game` for
 * a `gameForce`.
 */
export function emitJs(kernels: readonly Kernel[]): string {
  const called = new Map<string, readonly string[]>();
  const textOf = (lines: readonly string[]): string => `  ${lines.join('\n  ')}`;
  const stages = kernels.map((kernel) => {
    // A birth rounds as the GPU does, so that both give a particle the same step of death and number of children.
    const rounds = kernel.stage === 'spawn' || kernel.stage === 'event';
    return textOf(new LoopPrinter(kernel, new CallPrinter(called, rounds)).print());
  });
  const methods = [...stages, ...Array.from(called.values(), textOf)];
  return `{\n${methods.join('\n\n')}\n}`;
}
