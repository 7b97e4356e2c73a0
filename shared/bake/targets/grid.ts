import { clearImage, crop, paste } from '../../atlas/pixels';
import { LIMITS } from '../../document/limits';
import type { Vec2 } from '../../document/values';
import { InputError } from '../../input-error';
import type { Clip } from '../clip';
import { footprintOf } from '../footprint';
import { decodePng } from '../decode-png';
import { encodeSheetPng } from '../png';
import { readPicture } from './engines/read-back';
import { holdPngs } from './held-clip';
import { describeLayers, PLAIN_PICTURES } from './plain-pictures';
import type { ClipTarget, Layer, Output } from './target';

const gridPath = ({ name }: Pick<Layer, 'name'>): string => `grid/${name}.png`;

export function chooseGrid(frames: number, [width, height]: Vec2): { columns: number; rows: number } {
  const footprint = footprintOf({ frames, size: [width, height] });
  if (footprint) return footprint.grid;
  throw new InputError(
    `${frames} frames of ${width}×${height} do not fit on a sheet of ${LIMITS.imageSidePx} pixels a side. ` +
      'Use fewer or smaller frames.',
  );
}

type Cells = NonNullable<Clip['grid']>;

export const cellAt = (index: number, { columns }: Cells, [width, height]: Vec2): Vec2 => [
  (index % columns) * width,
  Math.floor(index / columns) * height,
];

/** A PNG of equal cells, in rows from the top left. */
export function drawGrid(pngs: readonly Uint8Array[], size: Vec2, cells: Cells): Uint8Array {
  const sheet = clearImage([cells.columns * size[0], cells.rows * size[1]]);
  for (const [index, png] of pngs.entries()) paste(sheet, decodePng(png), cellAt(index, cells, size));
  return encodeSheetPng(sheet);
}

export const gridOutput = (path: string, layer: Layer, size: Vec2, cells: Cells): Output => ({
  inputs: [path, size, cells, layer.digest],
  pixels: cells.columns * size[0] * cells.rows * size[1],
  make: async (files, workforce) =>
    files.write(path, await workforce.run('drawGrid', await holdPngs(layer), size, cells)),
});

export const gridTarget: ClipTarget = {
  title: 'Grid sheets',
  effort: 0.3,
  drawing: PLAIN_PICTURES,

  check: ({ frames, size }) => void chooseGrid(frames, size),

  plan({ clips }) {
    const sheets = clips.map((clip) => ({ ...clip, grid: chooseGrid(clip.frames, clip.size) }));
    return {
      outputs: sheets.flatMap(({ layers, size, grid }) =>
        layers.map((layer) => gridOutput(gridPath(layer), layer, size, grid)),
      ),
      entries: new Map(sheets.map(({ name, layers, grid }) => [name, { files: layers.map(gridPath), grid }])),
    };
  },

  howToLoad: () =>
    [
      'Each picture holds a clip as equal cells, in rows from the top left. Give it to a particle system as a flipbook,',
      "with the `grid`, `frames`, `fps` and `pivot` that the export's `manifest.json` lists for the clip.",
      '',
      describeLayers('grid'),
    ].join('\n'),

  readBack: ({ layers, frames, size, grid = chooseGrid(frames, size) }, read) =>
    Promise.all(
      layers.map(async (layer) => {
        const sheet = await readPicture(read, gridPath(layer));
        return Array.from({ length: frames }, (_, index) =>
          crop(sheet, { at: cellAt(index, grid, size), size }),
        );
      }),
    ),
};
