import { ahead, type Started } from './ahead';
import type { Crew } from './crew';
import { develop, type Recipe, type SheetFrame } from './develop';
import { drawFrames, lanesFor, samplingOf } from './draw-frames';
import { plan, type TakeJob } from './plan-take';
import { chooseSheets, type SheetKind } from './sheets';
import type { Take } from './take';

export type { SheetFrame, Take };

/** About how much of a bake's time goes on finding its take. */
const PLANNING_SHARE = 0.25;

type Sheets = ReadonlyMap<SheetKind, SheetFrame>;

export interface BakeJob extends TakeJob {
  /** Turns the pictures into sheets on other threads. */
  readonly crew?: Crew;
  /** Hears of the take before its frames are drawn, and may refuse it by throwing. */
  readonly onTake?: (take: Take) => void;
  /** Called for each frame in order, never before the last call has ended. */
  readonly onFrame: (sheets: Sheets) => Promise<void>;
}

/** Bakes one clip, with only a few frames in memory at a time. The studio and the command line both run this. */
export async function bakeClip(job: BakeJob): Promise<Take> {
  const { reel, settings, drawings, crew, onProgress } = job;
  const planned = await plan({ ...job, onProgress: (share) => onProgress?.(share * PLANNING_SHARE) });
  const { take } = planned;
  job.onTake?.(take);

  const { size, content, light, pixelArt, border } = take;
  const chosen = drawings.flatMap((drawing) => chooseSheets(take, drawing, settings.alpha).sheets);
  const kinds = [...new Set(chosen.map(({ kind }) => kind))];
  const { sampling } = samplingOf(planned);
  const recipe: Recipe = { size, content, light, pixelArt, border, kinds, sampling };
  async function* developed(pictures: AsyncIterable<Float32Array>): AsyncGenerator<Started<Sheets>> {
    for await (const picture of pictures) {
      yield { result: crew?.develop(picture, recipe) ?? Promise.resolve(develop(picture, recipe)) };
    }
  }

  let done = 0;
  await drawFrames(reel, planned, async (pictures) => {
    const lanes = lanesFor(crew?.concurrency ?? 1, sampling.size);
    for await (const sheets of ahead(developed(pictures), lanes)) {
      await job.onFrame(sheets);
      onProgress?.(PLANNING_SHARE + ((1 - PLANNING_SHARE) * ++done) / take.frames);
    }
  });
  return take;
}
