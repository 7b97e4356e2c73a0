// `sparkloom/pack`: what the modules of the pack target `runtime` import. A game has no need to.
import type { SystemProgram } from '../../compiler/program';
import type { Rgba, Vec2 } from '../../document/values';
import { useExtensions } from '../../engine/extensions';
import type { Sheet } from '../../engine/frames/sheet';
import { sheetImageOf } from '../../engine/frames/sheet-image';
import type { RgbaImage } from '../../image';
import { InputError } from '../../input-error';
import { present } from '../../lookup';
import type { Gradient } from '../../ramps/gradient';
import type { CompiledEffect } from '../compiled-effect';
import {
  PACK_FORMAT,
  type PackedEffect,
  type PackedFrame,
  type PackedSheet,
  type PackedSystem,
  unpackFloats,
  type Unplayed,
} from '../pack-format';
import { readPage } from './read-page';

export { children } from '../../engine/optional/children';
export { dissolve } from '../../engine/optional/dissolve';
export { glow } from '../../engine/optional/glow';
export { gradientKnobs } from '../../engine/optional/gradient-knobs';
export { keyedKnobs } from '../../engine/optional/keyed-knobs';
export { knobLives } from '../../engine/optional/knob-lives';
export { paths } from '../../engine/optional/paths';
export { ribbons } from '../../engine/optional/ribbons';
export { scores } from '../../engine/optional/scores';
export { webGlGlow } from './optional/webgl-glow';
export { webGlRibbons } from './optional/webgl-ribbons';
export { unpackOperations } from '../pack-format';

/** What a knob of each type can be set to. */
export interface KnobTypes {
  f32: number;
  bool: boolean;
  vec2: Vec2;
  vec4: Rgba;
  color: string | Rgba;
  gradient: Gradient;
}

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

function cutOut(
  page: RgbaImage,
  [, [left, top], [across, down], [x, y], [width, height]]: PackedFrame,
): RgbaImage {
  const data = new Uint8Array(width * height * 4);
  for (let row = 0; row < down; row++) {
    const from = ((top + row) * page.width + left) * 4;
    data.set(page.data.subarray(from, from + across * 4), ((y + row) * width + x) * 4);
  }
  return { width, height, data };
}

function programOf({ table, life, ...rest }: PackedSystem): SystemProgram {
  const played: Omit<SystemProgram, Unplayed> = {
    ...rest,
    table: unpackFloats(table),
    life: typeof life === 'string' ? life : { ...life, table: unpackFloats(life.table) },
  };
  return played as SystemProgram;
}

/** Fetches nothing: a page is read when the first effect that uses it is loaded. */
export function unpack(
  format: number,
  extensions: readonly object[],
  pages: readonly URL[],
  effects: Readonly<Record<string, PackedEffect>>,
): Record<string, CompiledEffect> {
  if (format !== PACK_FORMAT) {
    throw new InputError(
      `This pack has format ${format}, and this runtime plays ${PACK_FORMAT}. Export it with the Sparkloom that the game uses.`,
    );
  }
  useExtensions(...extensions);
  const pageAt = once((index: number) => readPage(present(pages[index], 'a page')));
  const sheetOf = once(async ({ frames, light, cells, clips, framePx }: PackedSheet): Promise<Sheet> => {
    const images = await Promise.all(frames.map(async (frame) => cutOut(await pageAt(frame[0]), frame)));
    const { image } = sheetImageOf(images, light);
    return { image, cells: unpackFloats(cells), clips: unpackFloats(clips), framePx };
  });
  const compiled = Object.entries(effects).map(([name, effect]): [string, CompiledEffect] => {
    const { systems } = effect;
    return [
      name,
      {
        name,
        program: { ...effect, systems: systems.map(programOf) },
        code: () => systems.map(({ code }) => code),
        sheets: () => Promise.all(systems.map(({ sheet }) => sheetOf(sheet))),
      },
    ];
  });
  return Object.fromEntries(compiled);
}
