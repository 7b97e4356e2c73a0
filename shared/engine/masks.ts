import type { MaskSlot, SystemProgram } from '../compiler/program';
import { imageKey, type RgbaImage } from '../image';
import { NO_MASK, packMask } from '../ir/mask';
import { getOrInsert } from '../lookup';
import type { Images } from './images';

/** Every edit binds the program anew, and must not work through the pixels again. */
const packed = new WeakMap<RgbaImage, Map<MaskSlot['fill'], Float32Array | undefined>>();

/** Undefined if the image is blank. */
export function maskSamples(image: RgbaImage, fill: MaskSlot['fill']): Float32Array | undefined {
  const byFill = getOrInsert(packed, image, () => new Map<MaskSlot['fill'], Float32Array | undefined>());
  if (!byFill.has(fill)) byFill.set(fill, packMask(image, fill));
  return byFill.get(fill);
}

/** Finishes a system's lookup table: each mask's samples go at its end, and the mask's own row says where. */
export function withMasks(system: SystemProgram, images: Images): SystemProgram {
  if (system.masks.length === 0) return system;
  const rows = system.masks.map(({ word, source, fill }) => {
    const image = source && images.get(imageKey(source))?.frames[0]?.image;
    return { word, samples: (image && maskSamples(image, fill)) ?? NO_MASK };
  });
  let end = system.table.length;
  const table = new Float32Array(rows.reduce((length, { samples }) => length + samples.length, end));
  table.set(system.table);
  for (const { word, samples } of rows) {
    table[word] = end;
    table.set(samples, end);
    end += samples.length;
  }
  return { ...system, table };
}
