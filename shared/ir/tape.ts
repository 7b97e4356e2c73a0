import type { Expr } from './expr';
import { expressionsUnder } from './listing';
import { isTracing, type Origin, originsOf } from './origins';
import { hashOfOperation, isSameOperation } from './twins';
import { noteWork } from './work';

/**
 * A place's row: where its operands start, their number, its hash, the latest call of `under` that has reached it,
 * and its index in what that gave.
 */
const START = 0;
const COUNT = 1;
const HASH = 2;
const REACHED = 3;
const RANK = 4;
const ROW = 5;

function doubled(numbers: Int32Array): Int32Array {
  const larger = new Int32Array(2 * numbers.length);
  larger.set(numbers);
  return larger;
}

/**
 * A computation as a list of operations, each after its operands, which it names by their places in the list. Twins,
 * which are certain to be equal, have one place. A large kernel has tens of thousands, and as rows of integers they
 * give the garbage collector nothing to do.
 */
export class Tape {
  private readonly operations: Expr[] = [];
  private rows: Int32Array;
  private operands: Int32Array;
  private operandsUsed = 0;
  /** Each place plus 1, at its hash or in the next slot that was free. At least half are free. */
  private slots: Int32Array;
  private searches = 0;
  private readonly origins = new Map<number, Set<Origin>>();

  /** It grows past the `expected` length, which only saves time. */
  constructor(expected = 0) {
    const room = 2 ** Math.ceil(Math.log2(Math.max(expected, 4)));
    this.rows = new Int32Array(ROW * room);
    this.operands = new Int32Array(2 * room);
    this.slots = new Int32Array(2 * room);
  }

  /** All that is under `roots`, and the place of each. */
  static of(roots: readonly Expr[]): { tape: Tape; places: number[] } {
    const exprs = expressionsUnder(roots);
    const tape = new Tape(exprs.length);
    const operands: number[] = [];
    for (const expr of exprs) {
      const { args } = expr;
      for (let index = 0; index < args.length; index++) operands[index] = (args[index] as Expr).place;
      expr.place = tape.add(expr, operands);
      if (isTracing()) tape.mark(expr.place, originsOf(expr));
    }
    return { tape, places: roots.map(({ place }) => place) };
  }

  get length(): number {
    return this.operations.length;
  }

  /** What is done at a place. Of its `args` only their number counts: ask `operandOf` for the operands. */
  at(place: number): Expr {
    return this.operations[place] as Expr;
  }

  countOf(place: number): number {
    return this.rows[ROW * place + COUNT] as number;
  }

  operandOf(place: number, index: number): number {
    return this.operands[(this.rows[ROW * place + START] as number) + index] as number;
  }

  operandsOf(place: number): number[] {
    return this.at(place).args.map((_, index) => this.operandOf(place, index));
  }

  /** The place of `operation` on the first few of `operands`, which is that of its twin if it has one. */
  add(operation: Expr, operands: readonly number[]): number {
    if (ROW * this.length === this.rows.length) this.grow();
    const count = operation.args.length;
    if (operation.op === 'tweakable' || operation.op === 'rowStart')
      return this.operations.push(operation) - 1;

    let hash = hashOfOperation(operation);
    for (let index = 0; index < count; index++)
      hash = (Math.imul(hash, 0x85ebca6b) + (operands[index] as number) + 1) | 0;
    hash = Math.imul(hash ^ (hash >>> 15), 0x9e3779b1) | 1;
    const { slots, rows } = this;
    let slot = this.slotOf(hash);
    for (; slots[slot] !== 0; slot = (slot + 1) & (slots.length - 1)) {
      const place = (slots[slot] as number) - 1;
      if (rows[ROW * place + HASH] === hash && this.isTwin(place, operation, operands)) return place;
    }

    noteWork();
    const place = this.operations.push(operation) - 1;
    slots[slot] = place + 1;
    rows[ROW * place + HASH] = hash;
    rows[ROW * place + COUNT] = count;
    rows[ROW * place + START] = this.operandsUsed;
    while (this.operandsUsed + count > this.operands.length) this.operands = doubled(this.operands);
    for (let index = 0; index < count; index++)
      this.operands[this.operandsUsed++] = operands[index] as number;
    return place;
  }

  /** From now on `leaf` stands for what was worked out at `place`. */
  replace(place: number, leaf: Expr, origins: readonly Origin[]): void {
    this.operations[place] = leaf;
    this.rows[ROW * place + COUNT] = 0;
    this.origins.delete(place);
    this.mark(place, origins);
  }

  /** The places that `roots` need, each once and after its operands. Those of a place that `ends` are not needed. */
  under(roots: readonly number[], ends?: (place: number) => boolean): number[] {
    const { rows, operands } = this;
    const search = ++this.searches;
    const order: number[] = [];
    const stack: number[] = [];
    for (const root of roots) {
      for (let place = rows[ROW * root + REACHED] === search ? undefined : root; place !== undefined;) {
        let next = rows[ROW * place + START] as number;
        const end = ends?.(place) ? next : next + this.countOf(place);
        while (next < end && rows[ROW * (operands[next] as number) + REACHED] === search) next++;
        if (next < end) {
          stack.push(place);
          place = operands[next];
        } else {
          rows[ROW * place + REACHED] = search;
          rows[ROW * place + RANK] = order.push(place) - 1;
          place = stack.pop();
        }
      }
    }
    return order;
  }

  /** Its index in what `under` last gave, so that a pass over a part of a long tape needs room for that part alone. */
  rankOf(place: number): number {
    return this.rows[ROW * place + RANK] as number;
  }

  /** While origins are traced: the nodes that a place comes from. */
  originsAt(place: number): Origin[] {
    return [...(this.origins.get(place) ?? [])];
  }

  mark(place: number, origins: readonly Origin[]): void {
    // Constants are shared by formulas that have nothing else in common.
    if (origins.length === 0 || this.at(place).op === 'constant') return;
    this.origins.set(place, new Set([...this.originsAt(place), ...origins]));
  }

  private isTwin(place: number, operation: Expr, operands: readonly number[]): boolean {
    if (!isSameOperation(this.at(place), operation)) return false;
    for (let index = 0; index < operation.args.length; index++)
      if (this.operandOf(place, index) !== operands[index]) return false;
    return true;
  }

  /** By the hash's highest bits, which are the best mixed. */
  private slotOf(hash: number): number {
    return hash >>> (Math.clz32(this.slots.length) + 1);
  }

  private grow(): void {
    const rows = (this.rows = doubled(this.rows));
    const slots = (this.slots = new Int32Array(2 * this.slots.length));
    for (let place = 0; place < this.length; place++) {
      const hash = rows[ROW * place + HASH] as number;
      // What can have no twin has no hash.
      if (hash === 0) continue;
      let slot = this.slotOf(hash);
      while (slots[slot] !== 0) slot = (slot + 1) & (slots.length - 1);
      slots[slot] = place + 1;
    }
  }
}
