import type { Diagnostic } from '../compiler/diagnostic';
import type { EffectProgram, MaskSlot, SystemProgram } from '../compiler/program';
import { textureFile } from '../document/texture-file';
import { imageKey, type ImageSource } from '../image';
import { quote } from '../messages';
import { frameProblems, TEXTURE_NOTE } from './frames/problems';
import type { Images } from './images';
import { maskSamples } from './masks';

export interface ImageUse {
  readonly system: string;
  readonly source: ImageSource;
  /** How it is read as a mask. A texture that is drawn has none. */
  readonly fill?: MaskSlot['fill'];
  /** The system that draws it, unless it is a mask. */
  readonly drawer?: SystemProgram;
  readonly isOptional?: boolean;
}

const STAND_IN = 'stand-in-texture';

/** Whether one of `imageProblems` makes the picture a wrong result. */
export const spoilsPicture = ({ code }: Diagnostic): boolean => code !== TEXTURE_NOTE && code !== STAND_IN;

/** Every image that a program needs, once for each use. */
export function imageUses({ systems }: EffectProgram): ImageUse[] {
  return systems.flatMap((drawer) => {
    const { id, texture, masks } = drawer;
    return [
      ...(texture
        ? [{ system: id, source: { file: textureFile(texture) }, drawer, isOptional: texture.optional }]
        : []),
      ...masks.flatMap(({ source, fill, isOptional }) =>
        source ? [{ system: id, source, fill, isOptional }] : [],
      ),
    ];
  });
}

/** A warning on each system that cannot have an image. `failures` says why one did not load, by `imageKey`. */
export function imageProblems(
  uses: readonly ImageUse[],
  images: Images,
  failures: ReadonlyMap<string, string>,
): Diagnostic[] {
  return uses.flatMap(({ system, source, fill, drawer, isOptional }): Diagnostic[] => {
    const warn = (code: string, message: string): Diagnostic[] => [
      { severity: 'warning', code, system, message },
    ];
    const [loaded, failure] = [images.get(imageKey(source)), failures.get(imageKey(source))];
    if (failure !== undefined) {
      if ('text' in source) return warn('undrawable-text', `Its text cannot be drawn: ${failure}.`);
      if (isOptional) {
        const [role, standIn] = fill ? ['mask', 'a single point'] : ['texture', 'the default dot'];
        const cause = `Its ${role} ${quote(source.file)} is missing or damaged, so ${standIn} stands in.`;
        return warn(STAND_IN, `${cause} Relink it in the library, or put the image there.`);
      }
      const cause = `Its ${fill ? 'mask' : 'texture'} cannot be read (${failure}).`;
      return warn('unreadable-texture', `${cause} Put the file back, or correct its path.`);
    }
    if (loaded && drawer) return frameProblems(drawer, loaded);
    const image = loaded?.frames[0]?.image;
    if (!image || !fill || maskSamples(image, fill)) return [];
    const cause = `Its ${'file' in source ? `mask ${source.file}` : 'text'} is blank.`;
    return warn('blank-mask', `${cause} Particles are born where it is solid, or bright if all of it is.`);
  });
}
