import type { SystemProgram } from '../../compiler/program';
import type { Sheet } from './sheet';

/** Where a sheet's cells and clips start in a finished table. */
export function sheetWords(
  { table }: SystemProgram,
  sheet: Sheet,
): Record<'cellStart' | 'clipStart', number> {
  const clipStart = table.length - sheet.clips.length;
  return { cellStart: clipStart - sheet.cells.length, clipStart };
}
