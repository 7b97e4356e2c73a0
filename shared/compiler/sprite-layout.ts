import { layOutStruct } from './layout';

/** What the look stage gives for a particle. The colour has straight alpha and is not yet clamped. */
const SPRITE_FIELDS = {
  color: 'color',
  center: 'vec2',
  size: 'vec2',
  rotation: 'f32',
  frame: 'f32',
} as const;

export type SpriteField = keyof typeof SPRITE_FIELDS;

export const SPRITE_LAYOUT = layOutStruct(
  Object.entries(SPRITE_FIELDS).map(([name, type]) => ({ key: name, name, type })),
);

/** Where each field starts. */
export const SPRITE_WORDS = Object.fromEntries(
  SPRITE_LAYOUT.fields.map(({ key, word }) => [key, word]),
) as Record<SpriteField, number>;
