import type { Region } from '../../../atlas/atlas';
import type { PageListing } from '../../../atlas/formats/format';
import type { Clip } from '../../clip';
import { cellAt, gridOutput } from '../grid';
import type { BakedClip, BakedPack, ClipTargetPlan, Layer, Output } from '../target';
import { clipListName, frameNumber, printClipList, textOutput } from './files';

export type Grid = NonNullable<Clip['grid']>;
export type GridNeeds = Pick<BakedClip, 'frames' | 'size' | 'largestSheet'>;

/** A layer's untrimmed frames in rows from the top left, which serves particle systems and sprites alike. */
export interface GridSheet extends PageListing {
  readonly clip: BakedClip;
  readonly layer: Layer;
}

export interface GridRules {
  readonly folder: string;
  readonly chooseGrid: (clip: GridNeeds) => Grid;
  /** Of the file that goes with each sheet. */
  readonly dataEnding: string;
  printData(sheet: GridSheet): string;
  /** For an editor that makes up a data file of its own when it sees a picture without one. */
  readonly isDataFirst?: boolean;
}

function sheetOf(clip: BakedClip, layer: Layer, grid: Grid): GridSheet {
  const { columns, rows } = grid;
  const { size, pivot } = clip;
  const regions = layer.boxes.map((_, frame): Region => ({
    name: `${layer.name}_${frameNumber(frame)}`,
    at: cellAt(frame, grid, size),
    ...{ page: 0, turn: 'none', size, offset: [0, 0], sourceSize: size, pivot },
  }));
  return { clip, layer, image: `${layer.name}.png`, size: [columns * size[0], rows * size[1]], regions };
}

/** A sheet and a data file for each layer, and the list of clips. */
export function planGridSheets(pack: BakedPack, rules: GridRules): ClipTargetPlan {
  const { folder, dataEnding, chooseGrid: gridOf } = rules;
  const listPath = `${folder}/${clipListName(pack)}`;
  const outputsOf = (sheet: GridSheet): Output[] => {
    const path = `${folder}/${sheet.image}`;
    const data = textOutput(`${folder}/${sheet.layer.name}${dataEnding}`, rules.printData(sheet));
    const picture = gridOutput(path, sheet.layer, sheet.clip.size, gridOf(sheet.clip));
    return rules.isDataFirst ? [data, picture] : [picture, data];
  };
  const clipList = printClipList(pack, ({ name }, clip) => ({ image: `${name}.png`, grid: gridOf(clip) }));
  return {
    outputs: [
      ...pack.clips.flatMap((clip) =>
        clip.layers.flatMap((layer) => outputsOf(sheetOf(clip, layer, gridOf(clip)))),
      ),
      textOutput(listPath, clipList),
    ],
    entries: new Map(
      pack.clips.map((clip) => {
        const paths = (ending: string): string[] =>
          clip.layers.map(({ name }) => `${folder}/${name}${ending}`);
        return [clip.name, { files: [...paths(dataEnding), listPath, ...paths('.png')], grid: gridOf(clip) }];
      }),
    ),
  };
}
