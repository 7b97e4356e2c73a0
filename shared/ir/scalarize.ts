import { remembering } from '../lookup';
import { call, component, constant, type Expr, type IrFunction, parameter, shortcutOf, vector } from './expr';
import { NONE } from './listing';
import { isTracing } from './origins';
import { Tape } from './tape';
import { scalarOf, widthOf } from './types';

const WIDEST = 4;
/** The operations that take each component of a vector. */
const COMPONENTS = Array.from({ length: WIDEST }, (_, index) => component(parameter('', 'vec4'), index));

/** Some places of a tape, in order, and the scalars that each has become. */
class Source {
  private readonly scalars: Int32Array;

  constructor(
    readonly tape: Tape,
    readonly order: readonly number[],
  ) {
    this.scalars = new Int32Array(WIDEST * tape.length);
  }

  scalar(place: number, part: number): number {
    return this.scalars[WIDEST * place + part] as number;
  }

  scalarsOf(place: number): number[] {
    const scalars = [this.scalar(place, 0)];
    while (scalars.length < widthOf(this.tape.at(place).type))
      scalars.push(this.scalar(place, scalars.length));
    return scalars;
  }

  ofOperand(place: number, index: number, part: number): number {
    return this.scalar(this.tape.operandOf(place, index), part);
  }

  /** A scalar is its own every component, so the first part stands for all until the others are set. */
  set(place: number, part: number, scalar: number): void {
    for (let each = part; each < WIDEST; each++) this.scalars[WIDEST * place + each] = scalar;
  }
}

/** A function's body, ready to be split again with the scalars of each call in the places of its parameters. */
const bodyOf = remembering((callee: IrFunction) => {
  const { tape, places } = Tape.of([callee.body, ...callee.parameters]);
  const [result = 0, ...parameters] = places;
  const order = tape.under([result]).filter((place) => !parameters.includes(place));
  return { source: new Source(tape, order), parameters, result };
});

class Splitter {
  private readonly operands: number[] = [];

  constructor(
    private readonly tape: Tape,
    private readonly kept: readonly IrFunction[],
  ) {}

  splitAll(source: Source): void {
    for (const place of source.order) {
      const expr = source.tape.at(place);
      if (expr.op === 'call') this.splitCall(expr.callee, source, place);
      else if (source.tape.countOf(place) === 0) this.splitLeaf(expr, source, place);
      else {
        const width = widthOf(expr.type);
        for (let part = 0; part < width; part++)
          source.set(place, part, this.partOf(expr, source, place, part));
      }
      if (isTracing()) this.passOrigins(source, place);
    }
  }

  private partOf(expr: Expr, source: Source, place: number, part: number): number {
    if (expr.op === 'vector') return source.ofOperand(place, part, 0);
    if (expr.op === 'component') return source.ofOperand(place, 0, expr.index);
    const { tape, operands } = this;
    const count = source.tape.countOf(place);
    for (let index = 0; index < count; index++) operands[index] = source.ofOperand(place, index, part);
    if (expr.op === 'primitive' && count === 2) {
      const shortcut = shortcutOf(expr.name, tape.at(operands[0] as number), tape.at(operands[1] as number));
      if (shortcut === 'zero') return tape.add(constant(scalarOf(expr.type), 0), NONE);
      if (shortcut) return operands[shortcut === 'first' ? 0 : 1] as number;
    }
    return tape.add(expr, operands);
  }

  private splitLeaf(leaf: Expr, source: Source, place: number): void {
    const { tape, operands } = this;
    const width = widthOf(leaf.type);
    if (width === 1 || leaf.op === 'constant')
      return source.set(place, 0, tape.add(component(leaf, 0), NONE));
    operands[0] = tape.add(leaf, NONE);
    for (let part = 0; part < width; part++)
      source.set(place, part, tape.add(COMPONENTS[part] as Expr, operands));
  }

  private splitCall(callee: IrFunction, source: Source, place: number): void {
    if (!this.kept.includes(callee)) return this.inline(callee, source, place);
    const scalars = source.tape.operandsOf(place).flatMap((operand) => source.scalarsOf(operand));
    const result = [this.tape.add(callWithScalars(callee), scalars)];
    for (let part = 0; part < widthOf(callee.body.type); part++)
      source.set(place, part, this.tape.add(COMPONENTS[part] as Expr, result));
  }

  private inline(callee: IrFunction, caller: Source, place: number): void {
    const { source, parameters, result } = bodyOf(callee);
    for (let index = 0; index < parameters.length; index++)
      for (let part = 0; part < WIDEST; part++)
        source.set(parameters[index] as number, part, caller.ofOperand(place, index, part));
    this.splitAll(source);
    for (let part = 0; part < WIDEST; part++) caller.set(place, part, source.scalar(result, part));
  }

  /** The node that made a place has also made all between its scalars and those of its operands. */
  private passOrigins(source: Source, place: number): void {
    const origins = source.tape.originsAt(place);
    const results = source.scalarsOf(place);
    for (const result of results) this.tape.mark(result, origins);
    const made = origins.filter(({ role }) => role === 'makes');
    if (made.length === 0) return;
    const given = new Set(source.tape.operandsOf(place).flatMap((operand) => source.scalarsOf(operand)));
    for (const inner of this.tape.under(results, (each) => given.has(each)))
      if (!given.has(inner)) this.tape.mark(inner, made);
  }
}

/** A call of a function that does the same, and takes each component as a parameter. */
const callWithScalars = remembering((callee: IrFunction): Expr => {
  const args = callee.parameters.map(({ type }, index) => {
    if (widthOf(type) === 1) return parameter(`p${index}`, type);
    const axes = [...'xyzw'].slice(0, widthOf(type));
    return vector(
      type,
      axes.map((axis) => parameter(`p${index}${axis}`, 'f32')),
    );
  });
  const parameters = args.flatMap((arg) => (arg.op === 'vector' ? arg.args : arg));
  return call({ name: callee.name, parameters, body: call(callee, args) }, parameters);
});

/**
 * Rewrites each root as one scalar a component, with calls inlined, for a processor that has no vectors. A vector
 * remains only as a leaf, under a `component`; a primitive whose type is a vector's now works on one component of it.
 * A call of a function that is `kept` remains too, with scalars for operands, and is always read through a `component`.
 */
export function scalarize(
  tape: Tape,
  roots: readonly number[],
  kept: readonly IrFunction[] = [],
): { tape: Tape; scalars: number[][] } {
  const source = new Source(tape, tape.under(roots));
  const split = new Tape(2 * source.order.length);
  new Splitter(split, kept).splitAll(source);
  return { tape: split, scalars: roots.map((root) => source.scalarsOf(root)) };
}
