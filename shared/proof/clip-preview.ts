import type { Box } from '../atlas/pixels';
import { bakeClip, type Take } from '../bake/bake-clip';
import { type BakeSettings, DEFAULT_FPS, DEFAULT_FRAME_PX } from '../bake/bake-settings';
import { decodePng } from '../bake/decode-png';
import type { Reel } from '../bake/reel';
import { chooseSheets, type Drawing } from '../bake/sheets';
import { CLIP_TARGETS } from '../bake/targets';
import type { ClipTargetName } from '../bake/targets/names';
import type { RgbaImage } from '../image';
import { present } from '../lookup';
import { newPack } from '../pack/pack';
import { drawingsOf, clipTargetsOf } from '../pack/targets-of';
import { type Flipbook, strideFor } from './flipbook';

/** A clip as it would be exported, in memory. */
export interface ClipPreview {
  readonly take: Take;
  readonly flipbook: Flipbook;
  /** What its frames take once their clear rims are cut away. */
  readonly trimmedBytes: number;
  readonly notes: readonly string[];
}

interface Viewing {
  /** What the flipbook is for. */
  readonly drawing: Drawing;
  /** All that an export would bake for, which a budget must hold. */
  readonly drawings: readonly Drawing[];
  readonly mostBytes?: number;
  check?(take: Take): void;
}

const bytesIn = (box: Box | undefined): number => (box ? box.size[0] * box.size[1] * 4 : 0);

async function bakeFlipbook(reel: Reel, settings: BakeSettings, viewing: Viewing): Promise<ClipPreview> {
  const { drawing, drawings, mostBytes } = viewing;
  let layers: (ReturnType<typeof chooseSheets>['sheets'][number] & { frames: RgbaImage[] })[] = [];
  let [stride, frame, trimmedBytes] = [1, 0, 0];
  const take = await bakeClip({
    reel,
    settings,
    drawings,
    onTake(planned) {
      viewing.check?.(planned);
      stride = strideFor(planned, mostBytes);
      layers = chooseSheets(planned, drawing, settings.alpha).sheets.map((each) => ({ ...each, frames: [] }));
    },
    async onFrame(sheets) {
      for (const { kind, frames } of layers) {
        const { png, box } = present(sheets.get(kind), 'a sheet');
        trimmedBytes += bytesIn(box);
        if (frame % stride === 0) frames.push(decodePng(png));
      }
      frame++;
    },
  });
  const { frames, fps, size } = take;
  return {
    take,
    flipbook: { frames, fps, size, stride, layers, light: drawing.light },
    trimmedBytes,
    notes: [...take.notes, ...chooseSheets(take, drawing, settings.alpha).notes],
  };
}

/** Bakes a clip as an export to `targets` would, and keeps the sheets of `shown`. */
export function previewClip(
  reel: Reel,
  settings: BakeSettings,
  shown: ClipTargetName,
  targets: readonly ClipTargetName[],
): Promise<ClipPreview> {
  const pack = { ...newPack(), targets: [shown, ...targets] };
  const { drawing } = CLIP_TARGETS[shown];
  return bakeFlipbook(reel, settings, {
    drawing,
    drawings: settings.budget ? drawingsOf({ pack, kind: 'pack' }) : [drawing],
    check: (take) => clipTargetsOf(pack).forEach(([, target]) => target.check?.(take)),
  });
}

export const THUMBNAIL_PX = 104;
const THUMBNAIL_FPS = 15;
const THUMBNAIL_FRAMES = 48;

/** The same stretch of time in the same shape, with fewer and smaller frames. Scales of one clip get equal settings. */
export function thumbnailSettings(settings: BakeSettings): BakeSettings {
  const { size = DEFAULT_FRAME_PX, zoom, frames, fps, start, length, loop, pivot, pixelArt } = settings;
  const longestPx = Math.max(...size);
  const shrink = pixelArt ? Math.min(THUMBNAIL_PX / longestPx, 1) : THUMBNAIL_PX / longestPx;
  const fewer = frames && Math.min(frames, THUMBNAIL_FRAMES);
  const pace =
    frames && fewer
      ? { frames: fewer, fps: fps && (fps * fewer) / frames }
      : { fps: Math.min(fps ?? DEFAULT_FPS, THUMBNAIL_FPS) };
  return {
    ...{ start, length, loop, pivot, pixelArt, ...pace },
    size: [Math.ceil(size[0] * shrink - 1e-6), Math.ceil(size[1] * shrink - 1e-6)],
    zoom: zoom && zoom * shrink,
    supersample: 1,
  };
}

/** `settings` come from `thumbnailSettings`. */
export async function bakeThumbnail(reel: Reel, settings: BakeSettings): Promise<Flipbook> {
  const drawing: Drawing = { blends: ['premultiplied'], light: reel.program.light ?? 'srgb' };
  const mostBytes = THUMBNAIL_FRAMES * THUMBNAIL_PX ** 2 * 4;
  return (await bakeFlipbook(reel, settings, { drawing, drawings: [drawing], mostBytes })).flipbook;
}
