// `sparkloom/masks`. It stands apart so that a game which only plays does not download it.
import type { EffectProgram, SystemProgram } from '../compiler/program';
import type { Pixels, RgbaImage } from '../image';
import { InputError } from '../input-error';
import { maskWidthAt, NO_MASK, packMask } from '../ir/mask';
import { quote } from '../messages';
import type { CompiledEffect } from './compiled-effect';

export type MaskImage = Pixels;

export interface MaskOptions {
  /** Lettering that is wider than what it replaces is made smaller, until it is as wide. */
  readonly shrinksToFit?: boolean;
}

/** Those of the textures of its image masks, and the words of its text masks. */
export function maskNamesOf({ program }: Pick<CompiledEffect<object>, 'program'>): string[] {
  // A pack leaves an empty list out.
  return [...new Set(program.systems.flatMap(({ masks = [] }) => masks.map(({ name }) => name)))];
}

/** The same effect with another image in each mask of this name. It shares its code with the first. */
export function withMask<Knobs extends object, SystemId extends string>(
  compiled: CompiledEffect<Knobs, SystemId>,
  name: string,
  image: MaskImage,
  options: MaskOptions = {},
): CompiledEffect<Knobs, SystemId> {
  const names = maskNamesOf(compiled);
  if (!names.includes(name)) {
    const fix = names.length > 0 ? `It has ${names.map((each) => quote(each)).join(', ')}.` : 'It has none.';
    throw new InputError(`The effect ${quote(compiled.name)} has no mask ${quote(name)}. ${fix}`);
  }
  const { width, height, data } = image;
  if (
    ![width, height].every((side) => Number.isInteger(side) && side > 0) ||
    data?.length !== width * height * 4
  )
    throw new InputError('That is not an image. Give a width, a height, and four bytes a pixel as `data`.');

  const pixels = { width, height, data: new Uint8Array(data) };
  const tables = compiled.program.systems.map((system) => tableWith(system, name, pixels, options));
  const withTables = (program: EffectProgram): EffectProgram => ({
    ...program,
    systems: program.systems.map((system, index) => ({ ...system, table: tables[index] ?? system.table })),
  });
  return {
    ...compiled,
    program: withTables(compiled.program),
    gpuProgram: async () => withTables((await compiled.gpuProgram?.()) ?? compiled.program),
  };
}

/** The new samples go before those of all masks, since the frames are found from the table's end. */
function tableWith(
  { table, masks = [] }: SystemProgram,
  name: string,
  image: RgbaImage,
  { shrinksToFit }: MaskOptions,
): Float32Array {
  const startOf = (word: number): number => table[word] ?? 0;
  const rows = masks
    .filter((mask) => mask.name === name)
    .map(({ word, fill }) => {
      const scale = shrinksToFit ? Math.min(maskWidthAt(table, startOf(word)) / image.width, 1) : 1;
      return { word, samples: packMask(image, fill, scale) ?? NO_MASK };
    });
  if (rows.length === 0) return table;
  const added = rows.reduce((words, { samples }) => words + samples.length, 0);
  let start = Math.min(...masks.map(({ word }) => startOf(word)));
  const next = new Float32Array(table.length + added);
  next.set(table.subarray(0, start));
  next.set(table.subarray(start), start + added);
  for (const { word } of masks) next[word] = startOf(word) + added;
  for (const { word, samples } of rows) {
    next[word] = start;
    next.set(samples, start);
    start += samples.length;
  }
  return next;
}
