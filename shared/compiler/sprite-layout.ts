import { type IrType, widthOf } from '../ir/types';
import { layOutStruct, type StructLayout } from './layout';

/** What the look stage gives for a particle. The colour has straight alpha and is not yet clamped. */
const SPRITE_FIELDS = {
  color: 'color',
  center: 'vec2',
  size: 'vec2',
  rotation: 'f32',
  /** A cell of the system's sheet. */
  frame: 'f32',
} as const;

/** What follows those in a system that works on each pixel. Each is four numbers. */
export const MATERIAL_FIELDS = [
  // The grey's factor and offset, and 1 if its alpha counts.
  'mapping',
  // Noise below the first number is gone. Above it come a fade and a rim, as wide as the next two.
  'dissolve',
  // The rim's straight colour.
  'edge',
  // The place in the noise of the frame's middle, and how much noise the frame spans, in tiles.
  'grain',
  // The cell of the next frame, and how much of it shows.
  'crossfade',
] as const;

export type SpriteField = keyof typeof SPRITE_FIELDS;
export type MaterialField = (typeof MATERIAL_FIELDS)[number];

/** A struct of these fields, and where each starts. */
export function describeRecord<Name extends string>(
  types: Record<Name, IrType>,
): [layout: StructLayout, words: Record<Name, number>] {
  const layout = layOutStruct(
    Object.entries<IrType>(types).map(([name, type]) => ({ key: name, name, type })),
  );
  const words = Object.fromEntries(layout.fields.map(({ key, word }) => [key, word]));
  return [layout, words as Record<Name, number>];
}

export const [SPRITE_LAYOUT, SPRITE_WORDS] = describeRecord(SPRITE_FIELDS);

/** The fields of `plain` stay where they are. */
export function withMaterial(
  plain: StructLayout,
  values: Partial<Record<MaterialField, unknown>>,
): StructLayout {
  const type: IrType = 'vec4';
  const added = MATERIAL_FIELDS.filter((name) => values[name]).map((name, index) => ({
    key: name,
    name,
    type,
    word: plain.strideWords + index * widthOf(type),
  }));
  return {
    fields: [...plain.fields, ...added],
    strideWords: plain.strideWords + added.length * widthOf(type),
  };
}

/** A copy of `records` with only the fields of `plain`. */
export function withoutMaterial(
  records: Float32Array,
  { strideWords }: StructLayout,
  plain: StructLayout,
): Float32Array {
  if (strideWords === plain.strideWords) return records.slice();
  return records.filter((_, word) => word % strideWords < plain.strideWords);
}
