import { type FrameSet, frameSetOf } from '../../atlas/frame-set';
import { CELL } from '../../compiler/frame-table';
import type { FrameChoice, SheetKind, SystemProgram } from '../../compiler/program';
import { SPRITE_LAYOUT, SPRITE_WORDS } from '../../compiler/sprite-layout';
import { textureFile } from '../../document/texture-file';
import type { Vec2 } from '../../document/values';
import type { RgbaImage } from '../../image';
import type { Light } from '../../light';
import { present } from '../../lookup';
import { DEFAULT_DOT, drawDot } from '../default-dot';
import type { Images } from '../images';
import { spriteStyle } from '../sprite-style';
import { clipsOf } from './clips';
import { cutFrames } from './cut';
import { Recent } from './recent';
import { inOneBox, MIDDLE, sheetImageOf } from './sheet-image';
import { sheetKindOf } from './sheet-kind';
import { timelineOf } from './timeline';

/** The frames that one system shows, ready for any drawer. */
export interface Sheet {
  /** Made for one light alone, so a drawer can keep it decoded. */
  readonly image: RgbaImage;
  /** Laid out as `CELL` and as `CLIP`. */
  readonly cells: Float32Array;
  readonly clips: Float32Array;
  /** The largest width and height among its frames. */
  readonly framePx: Vec2;
}

/** Its kind goes into the program, so a pack's sheets do without. */
type BuiltSheet = Sheet & { readonly kind: SheetKind };

const DOT = frameSetOf(DEFAULT_DOT);
/** For a texture that is missing. A sprite may take its size from it, so it has that of a usual particle. */
const STAND_IN = frameSetOf(drawDot(64));
const sheets = new Recent<FrameSet, BuiltSheet>();

export function sheetOf(system: SystemProgram, images: Images): BuiltSheet {
  const { texture, frames } = system;
  const { imageLight } = spriteStyle(system);
  const loaded = texture && images.get(textureFile(texture));
  const set = loaded && loaded.frames.length > 0 ? cutFrames(loaded, texture) : texture ? STAND_IN : DOT;
  return sheets.get(set, [frames.names, frames.pick, frames.blends, imageLight], () =>
    buildSheet(set, frames, imageLight),
  );
}

function buildSheet(set: FrameSet, choice: FrameChoice, light: Light): BuiltSheet {
  const { ticks, clipWords } = timelineOf(clipsOf(set, choice));
  const used = [...new Set(ticks.map(({ frame }) => frame))];
  const originals = used.map((frame) => present(set.frames[frame], 'a frame'));
  const largest = (side: 'width' | 'height'): number =>
    originals.reduce((most, { image }) => Math.max(most, image[side]), 1);
  const framePx: Vec2 = [largest('width'), largest('height')];

  const frames = choice.blends ? inOneBox(originals) : originals;
  const { image, places } = sheetImageOf(
    frames.map((frame) => frame.image),
    light,
  );
  const wordsByFrame = new Map(
    frames.map(({ image: { width, height }, pivot = MIDDLE }, index) => {
      const { at, size, topLevel } = present(places[index], 'a place');
      return [used[index], [...at, ...size, width / framePx[0], height / framePx[1], ...pivot, topLevel]];
    }),
  );
  const cells = new Float32Array(ticks.length * CELL.words);
  ticks.forEach(({ frame, next, share, sharePerTick }, cell) => {
    cells.set([...present(wordsByFrame.get(frame), 'a cell'), next, share, sharePerTick], cell * CELL.words);
  });
  return { image, cells, clips: Float32Array.from(clipWords), framePx, kind: sheetKindOf({ image, places }) };
}

/** Finishes a system's lookup table with the sheet's cells and clips. */
export function withSheet(system: SystemProgram, { cells, clips, kind }: BuiltSheet): SystemProgram {
  const table = new Float32Array(system.table.length + cells.length + clips.length);
  table.set(system.table);
  table.set(cells, system.table.length);
  table.set(clips, system.table.length + cells.length);
  return { ...system, table, sheetKind: kind };
}

/** Gives each record of `SPRITE_LAYOUT` the size and the middle of the quad that its frame is drawn on. */
export function fitToFrames(sprites: Float32Array, { cells }: Sheet): Float32Array {
  const { center, size, rotation, frame } = SPRITE_WORDS;
  for (let at = 0; at < sprites.length; at += SPRITE_LAYOUT.strideWords) {
    const word = (offset: number): number => sprites[at + offset] ?? 0;
    const ofCell = (offset: number): number => cells[word(frame) * CELL.words + offset] ?? 0;
    const [width, height] = [word(size) * ofCell(CELL.span), word(size + 1) * ofCell(CELL.span + 1)];
    const [x, y] = [(0.5 - ofCell(CELL.pivot)) * width, (0.5 - ofCell(CELL.pivot + 1)) * height];
    sprites[at + size] = width;
    sprites[at + size + 1] = height;
    if (!x && !y) continue;
    const [cos, sin] = [Math.cos(word(rotation)), Math.sin(word(rotation))];
    sprites[at + center] = word(center) + x * cos - y * sin;
    sprites[at + center + 1] = word(center + 1) + x * sin + y * cos;
  }
  return sprites;
}
