import { Depends, type Expr, uniform, withArgs } from '../ir/expr';
import { Listing, NONE } from '../ir/listing';
import { isTracing, noteRewrite } from '../ir/origins';
import { scalarize } from '../ir/scalarize';
import { share } from '../ir/share';
import { type Mask, scalarOf, type TableRow, widthOf } from '../ir/types';
import { present } from '../lookup';
import type { KnobRow, ValuePlan } from './program';

/** Gives each distinct row a place in a system's lookup table. */
export class TableBuilder {
  readonly knobRows: KnobRow[] = [];
  /** By where their rows start. */
  readonly masks = new Map<number, Mask>();
  private readonly starts = new Map<string, number>();
  private readonly samples: number[] = [];

  startOf({ key, knob, samples, mask }: TableRow): number {
    if (!this.starts.has(key)) {
      this.starts.set(key, this.samples.length);
      if (knob !== undefined) this.knobRows.push({ knob, start: this.samples.length });
      if (mask) this.masks.set(this.samples.length, mask);
      for (const sample of samples) this.samples.push(sample);
    }
    return present(this.starts.get(key), 'a row');
  }

  finish(): Float32Array {
    return Float32Array.from(this.samples);
  }
}

/** Arithmetic on constants counts too: WGSL would work it out while compiling, and refuse a 0 / 0. */
const isPerStep = ({ depends, op }: Expr): boolean =>
  (depends !== 0 || op === 'primitive') && !(depends & Depends.particle);

/**
 * Takes out all that is the same for every particle. The host works it out once a step, in 64-bit floats,
 * and what remains reads it from uniforms.
 */
export function hoist(roots: readonly Expr[], table: TableBuilder): { body: Expr[]; values: ValuePlan } {
  const listing = new Listing(share(roots), (expr) => (isPerStep(expr) ? NONE : expr.args));
  // Widest first, so that no vector straddles a group of four words.
  const hoisted = listing.exprs.filter(isPerStep).sort((a, b) => widthOf(b.type) - widthOf(a.type));
  const floats: Expr[] = [];
  const integers: Expr[] = [];
  const uniforms = new Map<Expr, Expr>();
  scalarize(hoisted).forEach((scalars, at) => {
    const expr = present(hoisted[at], 'a hoisted value');
    const words = scalarOf(expr.type) === 'f32' ? floats : integers;
    uniforms.set(expr, uniform(expr.type, words.push(...scalars) - scalars.length));
  });
  const body = listing.fold<Expr>((expr, args) => {
    const result = isPerStep(expr) ? present(uniforms.get(expr), 'a uniform') : withArgs(expr, args);
    if (isTracing() && result !== expr) noteRewrite(expr, [result]);
    return result;
  });
  return { body, values: planValues(floats, integers, table) };
}

/** Flattens scalar expressions that need no particle into a list of operations. */
export function planValues(
  floats: readonly Expr[],
  integers: readonly Expr[],
  table: TableBuilder,
): ValuePlan {
  const isOperation = ({ op }: Expr): boolean => op === 'primitive' || op === 'table';
  const listing = new Listing([...floats, ...integers], (expr) => (isOperation(expr) ? expr.args : NONE));
  const leaves = listing.exprs.filter((expr) => !isOperation(expr));
  const operations = listing.exprs.filter(isOperation);
  let [nextLeaf, nextOperation] = [0, leaves.length];
  const registers = listing.exprs.map((expr) => (isOperation(expr) ? nextOperation++ : nextLeaf++));
  const registerOf = (expr: Expr): number => present(registers[listing.placeOf(expr)], 'a register');
  const padded = (words: readonly Expr[]): number[] => [
    ...words.map(registerOf),
    ...Array<number>((4 - (words.length % 4)) % 4).fill(0),
  ];
  const [floatWords, integerWords] = [padded(floats), padded(integers)];
  return {
    loads: leaves.map((leaf) => loadOf(leaf, table)),
    operations: operations.map((expr) => ({
      name: expr.op === 'primitive' ? expr.name : 'table',
      args: expr.args.map(registerOf),
    })),
    floats: floatWords,
    integers: integerWords,
    words: floatWords.length + integerWords.length,
    rows: leaves.filter((leaf) => leaf.op === 'rowStart').map(({ row }) => row.key),
  };
}

const literalLoad = (value: number): ValuePlan['loads'][number] => ({
  source: { kind: 'literal', components: [value] },
  component: 0,
});

function loadOf(leaf: Expr, table: TableBuilder): ValuePlan['loads'][number] {
  switch (leaf.op) {
    case 'component':
      return { source: loadOf(present(leaf.args[0], 'a vector'), table).source, component: leaf.index };
    case 'tweakable':
      return { source: leaf.source, component: 0 };
    case 'stepInput':
      return { source: { kind: 'stepInput', name: leaf.name }, component: 0 };
    case 'constant':
      return literalLoad(leaf.value);
    case 'rowStart':
      return literalLoad(table.startOf(leaf.row));
    default:
      throw new Error(`Internal error: a ${leaf.op} cannot be worked out once a step`);
  }
}
