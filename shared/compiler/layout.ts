import type { Attribute } from '../ir/expr';
import { type IrType, widthOf } from '../ir/types';
import type { MaterialField } from './sprite-layout';

export const POSITION: Attribute = { key: 'position', name: 'position', type: 'vec2', changes: true };
export const VELOCITY: Attribute = { key: 'velocity', name: 'velocity', type: 'vec2', changes: true };
export const DEPTH: Attribute = { key: 'depth', name: 'depth', type: 'f32', changes: true };
export const DEPTH_SPEED: Attribute = { key: 'depthSpeed', name: 'depthSpeed', type: 'f32', changes: true };
export const BIRTH_NUMBER: Attribute = { key: 'number', name: 'number', type: 'u32', changes: false };
export const BIRTH_STEP: Attribute = { key: 'birthStep', name: 'birthStep', type: 'u32', changes: false };
/**
 * Two fractions of a step, in units of 1 / `FRACTION_UNITS`. Low half: how much of its birth step the
 * particle lived. High half: by how much the end of its death step overshoots its life.
 */
export const FRACTIONS: Attribute = { key: 'fractions', name: 'fractions', type: 'u32', changes: false };
export const BIRTH_ROTATION: Attribute = {
  key: 'rotation',
  name: 'birthRotation',
  type: 'f32',
  changes: false,
};
export const SPAWN_INDEX: Attribute = { key: 'spawnIndex', name: 'spawnIndex', type: 'u32', changes: false };
export const SPAWN_COUNT: Attribute = { key: 'spawnCount', name: 'spawnCount', type: 'u32', changes: false };
export const MASS: Attribute = { key: 'mass', name: 'mass', type: 'f32', changes: false, fallback: 1 };
export const IMPACT_SPEED: Attribute = {
  key: 'impactSpeed',
  name: 'impactSpeed',
  type: 'f32',
  changes: true,
};
/** A place of its own in the world. In local space it moves along with the emitter, as the position does. */
export const HOME: Attribute = { key: 'home', name: 'home', type: 'vec2', changes: true };
export const LAST_MOVE: Attribute = { key: 'lastMove', name: 'lastMove', type: 'vec2', changes: true };
/** The step at whose end it is dead. It has a buffer to itself, as the one constant that every update reads. */
export const DEATH_STEP: Attribute = { key: 'deathStep', name: 'deathStep', type: 'u32', changes: false };
/** The death step that it was given at birth, which a kill leaves alone. */
export const DUE_STEP: Attribute = { key: 'dueStep', name: 'dueStep', type: 'u32', changes: false };

export const FRACTION_UNITS = 2 ** 15;

export interface Field {
  readonly key: string;
  readonly name: string;
  readonly type: IrType;
  /** Its offset in 32-bit words. */
  readonly word: number;
  readonly fallback?: number;
}

export interface StructLayout {
  readonly fields: readonly Field[];
  readonly strideWords: number;
}

/** `history` holds the points of a ribbon, and nothing in a system without one. */
export const GROUPS = ['motion', 'traits', 'history', 'fate'] as const;
export type Group = (typeof GROUPS)[number];

/** A pool has a buffer a group. Shader structs, migration and readback all follow from this. */
export type ParticleLayout = Readonly<Record<Group, StructLayout>>;

export function byGroup<T>(make: (group: Group) => T): Record<Group, T> {
  return { motion: make('motion'), traits: make('traits'), history: make('history'), fate: make('fate') };
}

export function groupOf(attribute: Attribute): Group {
  if (attribute === DEATH_STEP) return 'fate';
  return attribute.changes ? 'motion' : 'traits';
}

/** Widest first, so WGSL's alignment leaves no gap between fields. */
export function layOutStruct(attributes: readonly Omit<Field, 'word'>[]): StructLayout {
  const sorted = attributes.toSorted((a, b) => widthOf(b.type) - widthOf(a.type));
  let words = 0;
  const fields = sorted.map(({ key, name, type, fallback }, index): Field => {
    const namesakes = sorted.slice(0, index).filter((earlier) => earlier.name === name).length;
    const word = words;
    words += widthOf(type);
    return { key, name: namesakes === 0 ? name : `${name}${namesakes + 1}`, type, word, fallback };
  });
  const alignment = widthOf(sorted[0]?.type ?? 'f32');
  return { fields, strideWords: Math.ceil(words / alignment) * alignment };
}

export function layOut(attributes: readonly Attribute[]): ParticleLayout {
  return byGroup((group) => layOutStruct(attributes.filter((attribute) => groupOf(attribute) === group)));
}

export function findField(layout: ParticleLayout, attribute: Attribute): Field | undefined {
  return layout[groupOf(attribute)].fields.find(({ key }) => key === attribute.key);
}

export const hasField = ({ fields }: StructLayout, name: MaterialField): boolean =>
  fields.some(({ key }) => key === name);
