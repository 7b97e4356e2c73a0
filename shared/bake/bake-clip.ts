import { ahead, type Started } from './ahead';
import { DEFAULT_FRAME_PX } from './bake-settings';
import type { Crew } from './crew';
import { develop, type Recipe, type SheetFrame } from './develop';
import { drawFrames, lanesFor, samplingOf } from './draw-frames';
import { plan, type TakeJob } from './plan-take';
import { chooseSheets, type SheetKind } from './sheets';
import type { Take } from './take';

export type { SheetFrame, Take };

/** About how much of a bake's time goes on finding its take. */
const PLANNING_SHARE = 0.25;

/** A particle takes up to about as much memory as this many pixels in floats. */
const PIXELS_A_PARTICLE = 8;

type Sheets = ReadonlyMap<SheetKind, SheetFrame>;

export interface BakeJob extends TakeJob {
  /** Turns the pictures into sheets on other threads. */
  readonly crew?: Crew;
  /** Hears of the take before its frames are drawn, and may refuse it by throwing. */
  readonly onTake?: (take: Take) => void;
  /** Called for each frame in order, never before the last call has ended. */
  readonly onFrame: (sheets: Sheets) => Promise<void>;
}

/** About the most memory that a bake holds, in pixels of floats. It is known before the bake's take is. */
export function weightOfBake({ reel, settings, crew }: Pick<BakeJob, 'reel' | 'settings' | 'crew'>): number {
  const { size, budget = {}, resize = 1, supersample = 1 } = settings;
  const budgetPx = budget.pageSize
    ? budget.pageSize[0] * budget.pageSize[1]
    : (budget.memoryMiB ?? 0) * 2 ** 18;
  const [width, height] = size ?? DEFAULT_FRAME_PX;
  const picturePx = Math.max(width * height, budgetPx) * (resize * supersample) ** 2;
  const particles = reel.program.systems.reduce((sum, { capacity }) => sum + capacity, 0);
  return (
    picturePx * Math.max(reel.backend.concurrency, crew?.concurrency ?? 1) + PIXELS_A_PARTICLE * particles
  );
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
