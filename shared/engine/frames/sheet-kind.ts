import type { SheetKind } from '../../compiler/program';
import type { SheetImage } from './sheet-image';

/** Only what shows counts: a clear texel may hide any colour. */
export function sheetKindOf({ image: { data }, places }: SheetImage): SheetKind {
  if (places.some(({ topLevel }) => topLevel === 0)) return 'borderless';
  let isWhite = true;
  for (let at = 0; at < data.length; at += 4) {
    if (!data[at + 3]) continue;
    if (data[at] !== data[at + 1] || data[at] !== data[at + 2]) return 'coloured';
    isWhite &&= data[at] === 255;
  }
  return isWhite ? 'white' : 'grey';
}
