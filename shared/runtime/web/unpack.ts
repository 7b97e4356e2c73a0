import { clearImage, paste } from '../../atlas/pixels';
import type { SystemProgram } from '../../compiler/program';
import { useExtensions } from '../../engine/extensions';
import type { Sheet } from '../../engine/frames/sheet';
import { drawShelves } from '../../engine/frames/sheet-image';
import type { RgbaImage } from '../../image';
import { InputError } from '../../input-error';
import { present } from '../../lookup';
import type { CompiledEffect } from '../compiled-effect';
import {
  PACK_FORMAT,
  type ImportCode,
  type PackContents,
  type PackedFrame,
  type PackedSheet,
  type PackedSystem,
  unpackFloats,
  type SystemShaders,
} from '../pack-format';
import { readPage, type RequestPage } from './read-page';

/** Makes each thing once, and again after a failure. */
function once<Key, Value>(make: (key: Key) => Promise<Value>): (key: Key) => Promise<Value> {
  const made = new Map<Key, Promise<Value>>();
  return (key) => {
    const value = made.get(key) ?? make(key);
    made.set(key, value);
    value.catch(() => made.delete(key));
    return value;
  };
}

function cutOut(page: RgbaImage, [, at, size, offset, fullSize]: PackedFrame): RgbaImage {
  const image = clearImage(fullSize);
  paste(image, page, offset, { at, size });
  return image;
}

/** Until it is given its `shaders`, only the CPU can run it. */
function systemOf({ table, life, ...rest }: PackedSystem): SystemProgram {
  const played = {
    ...rest,
    table: unpackFloats(table),
    life: typeof life === 'string' ? life : { ...life, table: unpackFloats(life.table) },
  };
  return played as unknown as SystemProgram;
}

function withShaders(system: SystemProgram, shaders: SystemShaders = {}): SystemProgram {
  const stages = Object.entries(system.stages).map(([name, stage]) => [
    name,
    { ...stage, wgsl: shaders[name] },
  ]);
  return { ...system, stages: Object.fromEntries(stages), layoutWgsl: shaders.layout } as SystemProgram;
}

/** The code of each system of the pack's effect at `index`. */
async function codeAt<Code>(importCode: ImportCode<Code>, index: number): Promise<readonly Code[]> {
  const { parts, code } = await importCode();
  useExtensions(...parts);
  return present(code[index]);
}

/** Fetches nothing: a page, or a back end's code, is read when the first effect that needs it is loaded. */
export function unpack(
  format: number,
  pack: PackContents,
  request?: RequestPage,
): Record<string, CompiledEffect> {
  if (format !== PACK_FORMAT) {
    throw new InputError(
      `This pack has format ${format}, and this runtime plays ${PACK_FORMAT}. Export it with the Sparkloom that the game uses.`,
    );
  }
  useExtensions(...pack.parts);
  const pageAt = once((index: number) => readPage(present(pack.pages[index]), request));
  const sheetOf = once(
    async ({ frames, light, cells, clips, framePx, ...shelves }: PackedSheet): Promise<Sheet> => {
      const images = await Promise.all(frames.map(async (frame) => cutOut(await pageAt(frame[0]), frame)));
      const image = drawShelves(shelves, images, light);
      return { image, cells: unpackFloats(cells), clips: unpackFloats(clips), framePx };
    },
  );
  const compiled = Object.entries(pack.effects).map(([name, packed], index): [string, CompiledEffect] => {
    const program = { ...packed, systems: packed.systems.map(systemOf) };
    return [
      name,
      {
        name,
        program,
        async gpuProgram() {
          const shaders = await codeAt(pack.gpu, index);
          return { ...program, systems: program.systems.map((each, at) => withShaders(each, shaders[at])) };
        },
        code: () => codeAt(pack.cpu, index),
        sheets: () => Promise.all(packed.systems.map(({ sheet }) => sheetOf(sheet))),
      },
    ];
  });
  return Object.fromEntries(compiled);
}
