import { paste } from '../../atlas/pixels';
import { resize } from '../../atlas/resize';
import type { Vec2 } from '../../document/values';
import type { RgbaImage } from '../../image';
import type { Workforce } from '../chores';
import { timeFrames } from './animation';
import { BACKDROP, flatten } from './backdrop';
import { forClips, hold, pixelsIn } from './held-clip';
import type { BakedClip, BakedPack, ClipTarget, Output } from './target';
import { animatedWebp, WEBP_TICKS, type WebpFrame } from './webp-container';

const TILE_PX = 192;
const GAP_PX = 8;
const MOST_COLUMNS = 7;
const MOST_TILES = MOST_COLUMNS * 8;
/** A clip that ends rests before its next play, and a short one for longer, so that it does not strobe. */
const LEAST_REST_MS = 100;
const LEAST_PERIOD_MS = 900;
/** Sharp YUV keeps the colour of thin sparks. */
const LOSSY = { quality: 68, method: 3, use_sharp_yuv: 1 } as const;

const movingPath = ({ name }: BakedClip): string => `showcase/moving/${name}.webp`;
const stillPath = ({ name }: BakedClip): string => `showcase/still/${name}.webp`;

function opaqueImage([width, height]: Vec2, colors: Uint32Array): RgbaImage {
  const data = new Uint8Array(colors.length * 4);
  const view = new DataView(data.buffer);
  colors.forEach((color, pixel) => view.setUint32(4 * pixel, (color << 8) | 255));
  return { width, height, data };
}

const blankOf = (size: Vec2): RgbaImage =>
  opaqueImage(size, new Uint32Array(size[0] * size[1]).fill(BACKDROP));

const pictureOf = async (clip: BakedClip, frame: number): Promise<RgbaImage> =>
  opaqueImage(clip.size, await flatten(clip, frame));

/** How much neighbouring pixels differ. By brightness, a featureless flash would stand for every explosion. */
function detailOf({ data }: RgbaImage): number {
  let sum = 0;
  for (let at = 4; at < data.length; at++) sum += Math.abs((data[at] ?? 0) - (data[at - 4] ?? 0));
  return sum;
}

async function richestPicture(clip: BakedClip): Promise<RgbaImage> {
  let richest = { picture: blankOf(clip.size), detail: -1 };
  for (let frame = 0; frame < clip.frames; frame++) {
    const picture = await pictureOf(clip, frame);
    const detail = detailOf(picture);
    if (detail > richest.detail) richest = { picture, detail };
  }
  return richest.picture;
}

export async function encodePreviews(clip: BakedClip): Promise<{ moving: Uint8Array; still: Uint8Array }> {
  const { LOSSLESS, openWebpEncoder } = await import('./webp-codec');
  const encoder = await openWebpEncoder();
  const encode = (picture: RgbaImage): Uint8Array => encoder(picture, clip.pixelArt ? LOSSLESS : LOSSY);
  const box = { at: [0, 0], size: clip.size } as const;
  const frames: WebpFrame[] = [];
  for (const { frame, durationMs } of timeFrames(clip, WEBP_TICKS))
    frames.push({ still: encode(await pictureOf(clip, frame)), box, durationMs });
  const restMs = Math.max(LEAST_PERIOD_MS - Math.round((1000 * clip.frames) / clip.fps), LEAST_REST_MS);
  if (!clip.loop) frames.push({ still: encode(blankOf(clip.size)), box, durationMs: restMs });
  return { moving: animatedWebp(clip.size, true, frames), still: encode(await richestPicture(clip)) };
}

const previewsOutput = (clip: BakedClip): Output => ({
  inputs: clip,
  pixels: pixelsIn(clip),
  async make(files, workforce) {
    const { moving, still } = await workforce.run('encodePreviews', await hold(clip));
    await files.write(movingPath(clip), moving);
    await files.write(stillPath(clip), still);
  },
});

export async function drawTile(clip: BakedClip): Promise<RgbaImage> {
  const scale = Math.min(TILE_PX / Math.max(...clip.size), 1);
  const fitted = (axis: 0 | 1): number => Math.max(Math.round(clip.size[axis] * scale), 1);
  return resize(await richestPicture(clip), [fitted(0), fitted(1)]);
}

/** Gives a PNG. */
async function drawSheet(clips: readonly BakedClip[], workforce: Workforce): Promise<Uint8Array> {
  const columns = Math.min(clips.length, MOST_COLUMNS);
  const pitchPx = TILE_PX + GAP_PX;
  const sheet = blankOf([columns * pitchPx + GAP_PX, Math.ceil(clips.length / columns) * pitchPx + GAP_PX]);
  const start = (cell: number, sidePx: number): number => GAP_PX + cell * pitchPx + ((TILE_PX - sidePx) >> 1);
  const tiles = forClips(clips, workforce, async (clip) => workforce.run('drawTile', await hold(clip)));
  for await (const [clip, tile] of tiles) {
    const index = clips.indexOf(clip);
    paste(sheet, tile, [start(index % columns, tile.width), start(Math.floor(index / columns), tile.height)]);
  }
  return workforce.run('encodePng', sheet);
}

function sheetsOf({ name, clips }: BakedPack): { path: string; clips: readonly BakedClip[] }[] {
  return Array.from({ length: Math.ceil(clips.length / MOST_TILES) }, (_, index) => ({
    path: `showcase/${name}${index > 0 ? `-${index + 1}` : ''}.png`,
    clips: clips.slice(index * MOST_TILES, (index + 1) * MOST_TILES),
  }));
}

export const showcaseTarget: ClipTarget = {
  title: 'Showcase',
  effort: 0.6,
  drawing: { blends: ['normal', 'add'], light: 'srgb', isForReview: true },

  plan: (pack) => ({
    outputs: [
      ...pack.clips.map(previewsOutput),
      ...sheetsOf(pack).map((sheet): Output => ({
        inputs: sheet,
        pixels: sheet.clips.reduce((sum, clip) => sum + pixelsIn(clip), 0),
        make: async (files, workforce) => files.write(sheet.path, await drawSheet(sheet.clips, workforce)),
      })),
    ],
    entries: new Map(pack.clips.map((clip) => [clip.name, { files: [movingPath(clip), stillPath(clip)] }])),
  }),

  howToLoad: (pack) =>
    [
      'Pictures over dark grey, for a web page or a README. `moving/` has each clip as a light WebP that always repeats,',
      'and `still/` its most detailed frame. Each PNG is a contact sheet of those frames, in rows from the top left:',
      '',
      ...sheetsOf(pack).map(
        ({ clips }, index) => `${index + 1}. ${clips.map(({ name }) => `\`${name}\``).join(', ')}`,
      ),
    ].join('\n'),
};
