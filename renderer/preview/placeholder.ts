import { frameSetOf } from '#shared/atlas/frame-set';
import { PLACEHOLDER_IMAGE } from '#shared/atlas/placeholder';
import type { EffectProgram } from '#shared/compiler/program';
import { textureFile } from '#shared/document/texture-file';
import type { Images } from '#shared/engine/images';

/** No file's name holds a NUL, and no text for a mask is empty. */
const PLACEHOLDER_KEY = '\0';
const PLACEHOLDER = frameSetOf(PLACEHOLDER_IMAGE);

/** What the preview plays: a system that needs a texture which is not among `images` draws the placeholder, uncut. */
export function withPlaceholders(program: EffectProgram, images: Images): [EffectProgram, Images] {
  const systems = program.systems.map((system) =>
    system.texture && !system.texture.optional && !images.has(textureFile(system.texture))
      ? { ...system, texture: { file: PLACEHOLDER_KEY } }
      : system,
  );
  if (systems.every((system, index) => system === program.systems[index])) return [program, images];
  return [{ ...program, systems }, new Map(images).set(PLACEHOLDER_KEY, PLACEHOLDER)];
}
