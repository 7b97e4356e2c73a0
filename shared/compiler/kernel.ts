import type { Attribute, Expr } from '../ir/expr';
import { Tape } from '../ir/tape';
import { present } from '../lookup';
import type { Stage } from '../nodes/definition';
import { hoist, type TableBuilder } from './hoist';
import {
  type Field,
  type Group,
  groupOf,
  layOutStruct,
  type ParticleLayout,
  type StructLayout,
} from './layout';
import type { Lowered } from './lower-system';
import type { ValuePlan } from './program';
import { RUNG_LAYOUT } from './ribbon-layout';
import { SPRITE_LAYOUT, withMaterial } from './sprite-layout';

/**
 * `catchUp` is the update of a newborn, and has the same values. A child system has a kernel that looks for events
 * among its parent's particles. A ribbon has one for its rungs.
 */
export type KernelName = Stage | 'catchUp' | ExtraKernel;
export type ExtraKernel = 'event' | 'ribbon';

/** A field of a particle, of the record of a birth, or of a sprite. */
export interface FieldPlace {
  readonly group: Group | 'birth' | 'sprite';
  readonly field: Field;
}

interface Write extends FieldPlace {
  readonly expr: Expr;
}

export interface Result extends FieldPlace {
  /** Its place on the kernel's tape. */
  readonly place: number;
}

/** The structs that a kernel reads and writes. */
export interface Structs {
  /** For `event`, the parent's. */
  readonly layout: ParticleLayout;
  readonly birth: StructLayout;
  /** For `ribbon`, a rung. */
  readonly sprite: StructLayout;
}

/** The work for one particle, ready for either printer: it reads fields and uniforms, and nothing else. */
export interface Kernel extends Structs {
  readonly stage: KernelName;
  readonly tape: Tape;
  /** Those on the tape that its results need. */
  readonly operations: readonly Expr[];
  readonly results: readonly Result[];
  readonly values: ValuePlan;
}

export function placeOf({ layout, birth }: Structs, attribute: Attribute): FieldPlace {
  const group = attribute.ofBirth ? 'birth' : groupOf(attribute);
  const { fields } = group === 'birth' ? birth : layout[group];
  const field = fields.find(({ key }) => key === attribute.key);
  return { group, field: present(field, attribute.name) };
}

const operationsOf = (tape: Tape, results: readonly Result[]): Expr[] =>
  tape.under(results.map(({ place }) => place)).map((place) => tape.at(place));

export function buildKernels(
  lowered: Lowered,
  layout: ParticleLayout,
  parentLayout: ParticleLayout | undefined,
  table: TableBuilder,
): Record<Stage | 'catchUp', Kernel> & Partial<Record<ExtraKernel, Kernel>> {
  const own = {
    layout,
    birth: layOutStruct(lowered.birthFields),
    sprite: withMaterial(SPRITE_LAYOUT, lowered.look),
  };
  const kernel = (stage: KernelName, structs: Structs, writes: readonly Write[]): Kernel => {
    const { tape, places } = Tape.of(writes.map(({ expr }) => expr));
    const results = writes.map(({ group, field }, at) => ({
      group,
      field,
      place: present(places[at], stage),
    }));
    const values = hoist(tape, places, table);
    return { stage, ...structs, tape, operations: operationsOf(tape, results), results, values };
  };
  const placed = (writes: ReadonlyMap<Attribute, Expr>): Write[] =>
    [...writes].map(([attribute, expr]) => ({ ...placeOf(own, attribute), expr }));
  const drawn = ({ fields }: StructLayout, values: Partial<Record<string, Expr>>): Write[] =>
    fields.map((field) => ({ group: 'sprite', field, expr: present(values[field.key], field.key) }));
  const stepping = ({ update, catchUp }: Lowered): Record<'update' | 'catchUp', Kernel> => {
    const both = kernel('update', own, [...placed(update), ...placed(catchUp)]);
    const part = (stage: KernelName, results: readonly Result[]): Kernel => ({
      ...both,
      stage,
      results,
      operations: operationsOf(both.tape, results),
    });
    return {
      update: part('update', both.results.slice(0, update.size)),
      catchUp: part('catchUp', both.results.slice(update.size)),
    };
  };
  const { event, rung } = lowered;
  const ofRibbon = rung && { ...own, sprite: withMaterial(RUNG_LAYOUT, rung) };
  return {
    ...(event && parentLayout && { event: kernel('event', { ...own, layout: parentLayout }, placed(event)) }),
    spawn: kernel('spawn', own, placed(lowered.spawn)),
    ...stepping(lowered),
    look: kernel('look', own, drawn(own.sprite, lowered.look)),
    ...(ofRibbon && { ribbon: kernel('ribbon', ofRibbon, drawn(ofRibbon.sprite, rung)) }),
  };
}
