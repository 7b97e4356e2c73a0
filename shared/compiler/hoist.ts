import { Depends, type Expr, tweakableLiteral, uniform } from '../ir/expr';
import { scalarizer } from '../ir/scalarize';
import { sharer } from '../ir/share';
import { postorder, substituter } from '../ir/traverse';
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
  const shared = roots.map(sharer());
  const hoisted = postorder(shared, (expr) => (isPerStep(expr) ? [] : expr.args)).filter(isPerStep);
  const floats: Expr[] = [];
  const integers: Expr[] = [];
  const scalarsOf = scalarizer();
  // Widest first, so that no vector straddles a group of four words.
  const uniforms = new Map(
    hoisted
      .toSorted((a, b) => widthOf(b.type) - widthOf(a.type))
      .map((expr) => {
        const words = scalarOf(expr.type) === 'f32' ? floats : integers;
        const word = words.push(...scalarsOf(expr)) - widthOf(expr.type);
        return [expr, uniform(expr.type, word)];
      }),
  );
  return {
    body: shared.map(substituter((expr) => uniforms.get(expr))),
    values: planValues(floats, integers, table),
  };
}

/** Flattens scalar expressions that need no particle into a list of operations. */
export function planValues(
  floats: readonly Expr[],
  integers: readonly Expr[],
  table: TableBuilder,
): ValuePlan {
  const isOperation = ({ op }: Expr): boolean => op === 'primitive' || op === 'table';
  const all = postorder([...floats, ...integers], (expr) => (isOperation(expr) ? expr.args : []));
  const [leaves, operations] = [all.filter((expr) => !isOperation(expr)), all.filter(isOperation)];
  const registers = new Map([...leaves, ...operations].map((expr, register) => [expr, register]));
  const registerOf = (expr: Expr): number => present(registers.get(expr), 'a register');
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
    rows: leaves.flatMap((leaf) => (leaf.op === 'rowStart' ? [leaf.row.key] : [])),
  };
}

function loadOf(leaf: Expr, table: TableBuilder): ValuePlan['loads'][number] {
  switch (leaf.op) {
    case 'component':
      return { ...loadOf(present(leaf.args[0], 'a vector'), table), component: leaf.index };
    case 'tweakable':
      return { source: leaf.source, component: 0 };
    case 'stepInput':
      return { source: { kind: 'stepInput', name: leaf.name }, component: 0 };
    case 'constant':
      return loadOf(tweakableLiteral(leaf.type, leaf.value), table);
    case 'rowStart':
      return loadOf(tweakableLiteral('u32', table.startOf(leaf.row)), table);
    default:
      throw new Error(`Internal error: a ${leaf.op} cannot be worked out once a step`);
  }
}
