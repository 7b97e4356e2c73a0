import { printJson } from '../../../atlas/formats/json-frames';
import { readListing } from '../../../atlas/formats/read-listing';
import { jsonFrameHash, jsonMeta } from '../../../atlas/formats/texture-packer';
import { LIMITS } from '../../../document/limits';
import type { Vec2 } from '../../../document/values';
import { quote } from '../../../messages';
import { chooseGrid } from '../grid';
import type { BakedPack, ClipTarget, ClipTargetPlan } from '../target';
import { clipListName, paragraphs } from './files';
import { type Grid, type GridNeeds, type GridSheet, planGridSheets } from './grid-sheets';
import { cutFrames, findFrames } from './read-back';

const DATA_ENDING = '.paper2dsprites';
const LARGEST_SHEET: Vec2 = [LIMITS.imageSidePx, LIMITS.imageSidePx];

/**
 * SubUV plays every cell, so the squarest grid with none to spare is taken, as long as a sheet may be.
 * With a frame count and a frame size that are powers of two, so are its sides.
 */
function chooseFullGrid({ frames, size, largestSheet = LARGEST_SHEET }: GridNeeds): Grid {
  const fits = ({ columns, rows }: Grid): boolean =>
    columns * size[0] <= largestSheet[0] && rows * size[1] <= largestSheet[1];
  const longestSide = ({ columns, rows }: Grid): number => Math.max(columns * size[0], rows * size[1]);
  const [squarest] = Array.from({ length: frames }, (_, at) => ({ columns: frames / (at + 1), rows: at + 1 }))
    .filter((grid) => Number.isInteger(grid.columns) && fits(grid))
    .sort((a, b) => longestSide(a) - longestSide(b));
  return squarest ?? chooseGrid(frames, size);
}

const printSprites = (sheet: GridSheet): string =>
  printJson({ frames: jsonFrameHash(sheet), meta: { ...jsonMeta(sheet), target: 'paper2d' } }, 2);

function plan(pack: BakedPack): ClipTargetPlan {
  const notes = pack.clips.flatMap((clip) => {
    const { name, frames } = clip;
    const { columns, rows } = chooseFullGrid(clip);
    if (columns * rows === frames) return [];
    return (
      `The ${frames} frames of ${quote(name)} fill no grid that fits on a sheet. ` +
      `End its SubUV animation at frame ${frames - 1}, or bake ${columns * rows} frames.`
    );
  });
  const rules = { folder: 'unreal', chooseGrid: chooseFullGrid, dataEnding: DATA_ENDING };
  return { ...planGridSheets(pack, { ...rules, printData: printSprites }), notes };
}

const howToLoad = (pack: BakedPack): string =>
  paragraphs(
    `\`${clipListName(pack)}\` gives each clip's \`fps\`, \`loop\` and \`pivot\`, and each layer's \`blend\` and \`grid\`.`,
    "For Niagara: import a clip's PNG. Set the Sprite Renderer's Sub Image Size to the columns and rows and its " +
      'Pivot in UV Space to the pivot, add a Sub UV Animation module, and let a particle live `frames / fps` seconds.',
    `For Paper2D: import a clip's \`${DATA_ENDING}\`, which brings its PNG with it. Right-click the sprite sheet, ` +
      "choose Create Flipbooks, and set the flipbook's Frames Per Second.",
    'Use an unlit material, Translucent for `normal` and Additive for `add`, with the texture in Emissive Color and ' +
      "its alpha in Opacity; Paper2D's masked one ruins soft edges. Draw a second layer over the first. " +
      "For `pixelArt`, set the texture's Filter to Nearest.",
  );

export const unrealTarget: ClipTarget = {
  title: 'Unreal Engine',
  effort: 0.3,
  // Its importer may paint over clear pixels and its sprites are cut to their alpha, which loses premultiplied light.
  drawing: { blends: ['normal', 'add'], light: 'linear' },
  check: (clip) => void chooseFullGrid(clip),
  plan,
  howToLoad,
  async readBack(clip, read) {
    const layers = clip.layers.map(async ({ name }) => {
      const listing = readListing(await read(`unreal/${name}${DATA_ENDING}`));
      return findFrames(listing, [...listing.regions.keys()]);
    });
    return cutFrames('unreal', await Promise.all(layers), read);
  },
};
