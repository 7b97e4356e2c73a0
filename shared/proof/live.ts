import type { BakeSettings } from '../bake/bake-settings';
import type { Clip } from '../bake/clip';
import { planTake } from '../bake/plan-take';
import { playing, type Reel, seek } from '../bake/reel';
import type { Drawing } from '../bake/sheets';
import { reelOf, stepOfFrame, type Take, viewOf } from '../bake/take';
import { clamp } from '../clamp';
import type { Rgba } from '../document/values';
import type { RgbaImage } from '../image';
import { encoded } from '../light';
import { type Flipbook, strideFor } from './flipbook';

const CLIP_FIELDS = ['frames', 'fps', 'loop', 'size'] as const;

export interface LiveClip {
  readonly flipbook: Flipbook;
  readonly take: Take;
  /** An export would now give it another length, rate or size. */
  readonly hasChanged: boolean;
}

/**
 * The effect as the engine draws it, in the frame and at the times of a written clip, with no sheet in between.
 * Drawn over black it gives what it adds, and over white also what it lets through: together, any backdrop.
 * `drawings` are those of the export, which a budget must hold.
 */
export async function playLive(
  source: Reel,
  settings: BakeSettings,
  written: Clip,
  drawings: readonly Drawing[],
): Promise<LiveClip> {
  const { frames, fps, loop, size } = written;
  let take = await planTake({ reel: source, settings, drawings });
  const hasChanged = CLIP_FIELDS.some((field) => String(take[field]) !== String(written[field]));
  if (take.frames !== frames || take.fps !== fps) {
    const asWritten = { ...settings, frames, fps, loop, length: undefined, budget: undefined };
    take = await planTake({ reel: source, settings: asWritten, drawings });
  }
  const reel = reelOf(source, take);
  const { light } = reel.program;
  const toImage = (levels: Float32Array): RgbaImage => {
    const data = new Uint8Array(levels.length).fill(255);
    for (let at = 0; at < data.length; at++) {
      if (at % 4 < 3) data[at] = 255 * encoded(clamp(levels[at] ?? 0, 0, 1), light) + 0.5;
    }
    return { width: size[0], height: size[1], data };
  };

  const stride = strideFor(written);
  const through: RgbaImage[] = [];
  const added: RgbaImage[] = [];
  const target = reel.backend.createTarget(...size);
  try {
    await playing(reel, async (player) => {
      for (let frame = 0; frame < frames; frame += stride) {
        const view = {
          ...viewOf(written),
          snaps: take.pixelArt,
          lag: await seek(player, stepOfFrame(take, frame)),
        };
        const drawOver = (background: Rgba): Promise<Float32Array> => {
          player.draw(target, { ...view, background });
          return target.read();
        };
        const [overBlack, overWhite] = await Promise.all([drawOver([0, 0, 0, 1]), drawOver([1, 1, 1, 1])]);
        added.push(toImage(overBlack));
        through.push(toImage(overWhite.map((level, at) => level - (overBlack[at] ?? 0))));
      }
    });
  } finally {
    target.destroy();
  }
  const layers = [
    { blend: 'multiply', frames: through },
    { blend: 'add', frames: added },
  ] as const;
  return { take, hasChanged, flipbook: { frames, fps, size, stride, light, layers } };
}
