import { frameSetOf } from '#shared/atlas/frame-set';
import type { EffectProgram } from '#shared/compiler/program';
import { textureFile } from '#shared/document/texture-file';
import type { Images } from '#shared/engine/player';

/** No file's name holds a NUL, and no text for a mask is empty. */
const PLACEHOLDER_KEY = '\0';
const SIDE_PX = 32;
const [MAGENTA, BLACK, WHITE] = [
  [255, 0, 255, 255],
  [0, 0, 0, 255],
  [255, 255, 255, 255],
] as const;

/** Magenta and black quarters. The white border and cross still show when a tint takes the magenta away. */
function colorAt(column: number, row: number): readonly number[] {
  const [right, down] = [column + 0.5 - SIDE_PX / 2, row + 0.5 - SIDE_PX / 2];
  const [across, along] = [Math.abs(right), Math.abs(down)];
  if (Math.max(across, along) > SIDE_PX / 2 - 2 || across === along) return WHITE;
  return right * down > 0 ? MAGENTA : BLACK;
}

const pixels = Array.from({ length: SIDE_PX ** 2 }, (_, at) =>
  colorAt(at % SIDE_PX, Math.floor(at / SIDE_PX)),
);
const PLACEHOLDER = frameSetOf({ width: SIDE_PX, height: SIDE_PX, data: Uint8Array.from(pixels.flat()) });

/** What the preview plays: a system whose texture is not among `images` draws the placeholder, uncut. */
export function withPlaceholders(program: EffectProgram, images: Images): [EffectProgram, Images] {
  const systems = program.systems.map((system) =>
    system.texture && !images.has(textureFile(system.texture))
      ? { ...system, texture: { file: PLACEHOLDER_KEY } }
      : system,
  );
  if (systems.every((system, index) => system === program.systems[index])) return [program, images];
  return [{ ...program, systems }, new Map(images).set(PLACEHOLDER_KEY, PLACEHOLDER)];
}
