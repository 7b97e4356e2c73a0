import type { Effect } from '../document/schema';
import { textureFile } from '../document/texture-file';
import type { Mask } from '../ir/types';
import { own } from '../lookup';
import type { MaskSlot } from './program';

/** `masks` are by the word of the lookup table that each has. */
export function resolveMasks(masks: ReadonlyMap<number, Mask>, { textures }: Effect): MaskSlot[] {
  return [...masks].map(([word, { image, fill }]) => {
    if ('text' in image) return { word, fill, name: image.text, source: image };
    const texture = own(textures, image.texture);
    const source = texture && { file: textureFile(texture) };
    return { word, fill, name: image.texture, source, ...(texture?.optional && { isOptional: true }) };
  });
}
