import { crop } from '../../atlas/pixels';
import { encodePng } from '../../bake/picture';
import { toBase64 } from '../../base64';
import { CELL } from '../../compiler/frame-table';
import type { SystemProgram } from '../../compiler/program';
import { finishProgram } from '../../engine/finish-program';
import type { Sheet } from '../../engine/frames/sheet';
import { spriteStyle } from '../../engine/sprite-style';
import { present } from '../../lookup';
import type { PackedEffect, PackedSheet, PackedSystem } from '../../runtime/pack-format';
import type { Playable } from '../loaded-effect';
import { packFloats } from './pack-floats';

/** Its code is JavaScript, and its frames are PNG files in base 64. */
export type ShippedSystem = PackedSystem<string, PackedSheet<string>>;

/** One effect of a pack, before it shares an atlas and code with the others. It is plain data. */
export type ShippedEffect = PackedEffect<ShippedSystem>;

/** Each once, in the order in which they were put on the sheet, so that they give the same sheet again. */
function framesOn({ image, cells }: Sheet): string[] {
  const frames = new Map<string, string>();
  for (let cell = 0; cell < cells.length; cell += CELL.words) {
    const word = (offset: number): number => cells[cell + offset] ?? 0;
    const at = [word(CELL.left), word(CELL.top)] as const;
    const size = [word(CELL.width), word(CELL.height)] as const;
    if (!frames.has(at.join())) frames.set(at.join(), toBase64(encodePng(crop(image, { at, size }))));
  }
  return [...frames.values()];
}

function shipSystem(system: SystemProgram, sheet: Sheet): ShippedSystem {
  const { texture, frames, masks, wgsl, liveNodes, clockUses, js, table, life, ...played } = system;
  return {
    ...played,
    table: packFloats(table),
    life: typeof life === 'string' ? life : { ...life, table: packFloats(life.table) },
    code: js,
    sheet: {
      frames: framesOn(sheet),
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
