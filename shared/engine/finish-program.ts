import type { EffectProgram } from '../compiler/program';
import { present } from '../lookup';
import { useAllExtensions } from './all-extensions';
import { sheetOf, withSheet } from './frames/sheet';
import type { Images } from './images';
import { withMasks } from './masks';
import type { PreparedEffect } from './playback';

/** Does all the work on an effect's images: its sheets, and the masks and frames at the ends of its lookup tables. */
export function finishProgram(compiled: EffectProgram, images: Images): Omit<PreparedEffect, 'makers'> {
  useAllExtensions();
  const sheets = compiled.systems.map((system) => sheetOf(system, images));
  const systems = compiled.systems.map((system, index) =>
    withSheet(withMasks(system, images), present(sheets[index], 'a sheet')),
  );
  return { program: { ...compiled, systems }, sheets };
}
