import { Depends, type Expr, uniform } from '../ir/expr';
import { NONE } from '../ir/listing';
import { isTracing, type Origin } from '../ir/origins';
import { scalarize } from '../ir/scalarize';
import { Tape } from '../ir/tape';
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
export function hoist(tape: Tape, roots: readonly number[], table: TableBuilder): ValuePlan {
  const isHoisted = (place: number): boolean => isPerStep(tape.at(place));
  // Widest first, so that no vector straddles a group of four words.
  const hoisted = tape
    .under(roots, isHoisted)
    .filter(isHoisted)
    .sort((a, b) => widthOf(tape.at(b).type) - widthOf(tape.at(a).type));
  const hosts = isTracing() ? hoisted.map((place) => hostsOf(tape, place)) : NONE;
  const split = scalarize(tape, hoisted);
  const floats: number[] = [];
  const integers: number[] = [];
  hoisted.forEach((place, at) => {
    const { type } = tape.at(place);
    const words = scalarOf(type) === 'f32' ? floats : integers;
    tape.replace(place, uniform(type, words.length), hosts[at] ?? NONE);
    words.push(...present(split.scalars[at], 'a hoisted value'));
  });
  return planValues(split.tape, floats, integers, table);
}

function hostsOf(tape: Tape, hoisted: number): Origin[] {
  const origins = tape.under([hoisted]).flatMap((place) => tape.originsAt(place));
  return [...new Set(origins.map(({ node }) => node))].map((node) => ({ node, role: 'hosts' }));
}

/** The plan that gives each component of expressions that need no particle. */
export function planFloats(exprs: readonly Expr[], table: TableBuilder): ValuePlan {
  const whole = Tape.of(exprs);
  const { tape, scalars } = scalarize(whole.tape, whole.places);
  return planValues(tape, scalars.flat(), [], table);
}

function planValues(
  tape: Tape,
  floats: readonly number[],
  integers: readonly number[],
  table: TableBuilder,
): ValuePlan {
  const isLeaf = (place: number): boolean =>
    tape.at(place).op !== 'primitive' && tape.at(place).op !== 'table';
  const order = tape.under([...floats, ...integers], isLeaf);
  const leaves = order.filter(isLeaf);
  const operations = order.filter((place) => !isLeaf(place));
  const registers = new Int32Array(tape.length);
  leaves.forEach((place, at) => (registers[place] = at));
  operations.forEach((place, at) => (registers[place] = leaves.length + at));
  const registerOf = (place: number): number => registers[place] as number;
  const padded = (words: readonly number[]): number[] => [
    ...words.map(registerOf),
    ...Array<number>((4 - (words.length % 4)) % 4).fill(0),
  ];
  const [floatWords, integerWords] = [padded(floats), padded(integers)];
  return {
    loads: leaves.map((place) => loadOf(tape, place, table)),
    operations: operations.map((place) => {
      const expr = tape.at(place);
      const args = expr.args.map((_, index) => registerOf(tape.operandOf(place, index)));
      return { name: expr.op === 'primitive' ? expr.name : 'table', args };
    }),
    floats: floatWords,
    integers: integerWords,
    words: floatWords.length + integerWords.length,
    rows: leaves
      .map((place) => tape.at(place))
      .filter((leaf) => leaf.op === 'rowStart')
      .map(({ row }) => row.key),
  };
}

const literalLoad = (value: number): ValuePlan['loads'][number] => ({
  source: { kind: 'literal', components: [value] },
  component: 0,
});

function loadOf(tape: Tape, place: number, table: TableBuilder): ValuePlan['loads'][number] {
  const leaf = tape.at(place);
  switch (leaf.op) {
    case 'component':
      return { source: loadOf(tape, tape.operandOf(place, 0), table).source, component: leaf.index };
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
