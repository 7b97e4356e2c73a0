import { crop } from '../../atlas/pixels';
import { encodePng } from '../../bake/png';
import { toBase64 } from '../../base64';
import { CELL } from '../../compiler/frame-table';
import type { SystemProgram, ValuePlan } from '../../compiler/program';
import { finishProgram } from '../../engine/finish-program';
import type { Sheet } from '../../engine/frames/sheet';
import type { Place } from '../../engine/frames/sheet-image';
import { spriteStyle } from '../../engine/sprite-style';
import { present } from '../../lookup';
import type { PackedEffect, PackedSheet, PackedSystem } from '../../runtime/pack-format';
import type { Playable } from '../loaded-effect';
import type { KnobValues } from '../pack';
import { packFloats } from './pack-floats';

/** It has its code for both back ends, and its frames are PNG files in base 64. */
export type ShippedSystem = Omit<PackedSystem<PackedSheet<string>, ValuePlan>, 'stages'> &
  Pick<SystemProgram, 'stages' | 'layoutWgsl' | 'js'>;

/** One effect of a pack, before it shares an atlas and code with the others. It is plain data. */
export type ShippedEffect = PackedEffect<ShippedSystem>;

/** An effect as an `EffectTarget` gets it. */
export interface ListedEffect {
  readonly name: string;
  /** Of all that the rest depends on. */
  readonly key: string;
  readonly effect: ShippedEffect;
  readonly presets: Readonly<Record<string, KnobValues>>;
}

/** Where each frame lies, once however many cells show it. */
function placesOn({ cells }: Sheet): Place[] {
  const places = new Map<string, Place>();
  for (let cell = 0; cell < cells.length; cell += CELL.words) {
    const word = (offset: number): number => cells[cell + offset] ?? 0;
    const at = [word(CELL.left), word(CELL.top)] as const;
    places.set(at.join(), { at, size: [word(CELL.width), word(CELL.height)], topLevel: word(CELL.topLevel) });
  }
  return [...places.values()];
}

function shipSystem(system: SystemProgram, sheet: Sheet): ShippedSystem {
  const { texture, frames, masks, wgsl, liveNodes, clockUses, table, life, ...played } = system;
  const places = placesOn(sheet);
  return {
    ...played,
    ...(masks.length > 0 && { masks: masks.map(({ word, fill, name }) => ({ word, fill, name })) }),
    table: packFloats(table),
    life: typeof life === 'string' ? life : { ...life, table: packFloats(life.table) },
    sheet: {
      size: [sheet.image.width, sheet.image.height],
      places,
      frames: places.map((place) => toBase64(encodePng(crop(sheet.image, place)))),
      light: spriteStyle(system).imageLight,
      cells: packFloats(sheet.cells),
      clips: packFloats(sheet.clips),
      framePx: sheet.framePx,
    },
  };
}

export function shipEffect({ program: compiled, images }: Playable): ShippedEffect {
  const { program, sheets } = finishProgram(compiled, images);
  const systems = program.systems.map((each, index) => shipSystem(each, present(sheets[index], 'a sheet')));
  return { ...program, systems };
}
