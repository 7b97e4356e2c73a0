import type { FrameSet } from '../atlas/frame-set';
import type { EffectProgram } from '../compiler/program';
import { presetValues } from '../document/presets';
import type { Effect } from '../document/schema';
import { finishProgram } from '../engine/finish-program';
import type { Images } from '../engine/images';
import type { ImageSource } from '../image';
import { LoadedEffect } from '../pack/loaded-effect';
import type { World } from './world';

export function worldOf(id: string, effect: Effect, program: EffectProgram, images: Images): World {
  const presets = Object.keys(effect.presets ?? {});
  return {
    id,
    name: effect.name ?? id,
    stage: effect.stage ?? {},
    focus: effect.focus ?? [0, 0],
    variants: Object.fromEntries(presets.map((name) => [name, presetValues(effect, name)])),
    ...finishProgram(program, images),
  };
}

/** Throws an InputError if the effect has a mistake or lacks an image. */
export async function compileWorld(
  id: string,
  effect: Effect,
  loadImage: (source: ImageSource) => Promise<FrameSet>,
): Promise<World> {
  const loaded = await LoadedEffect.load(
    { read: async () => effect, loadImage: (_, source) => loadImage(source) },
    id,
  );
  const { program, images } = await loaded.compile({});
  return worldOf(id, effect, program, images);
}
