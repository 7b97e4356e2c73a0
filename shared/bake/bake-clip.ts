import { type Box, visibleBox } from '../atlas/pixels';
import { bakeFrames, measure } from './bake-frames';
import { type BakeSettings, DEFAULT_FRAME_PX } from './bake-settings';
import type { Clip } from './clip';
import type { Crew } from './crew';
import { fitFrame } from './framing';
import { hasEndlessSystem, timeLoop } from './loop';
import { encodePng } from './picture';
import type { Reel } from './reel';
import { chooseSheets, type Content, type Drawing, type Light, type SheetKind } from './sheets';
import { timeToEnd } from './timing';

/** All that is decided about a clip before its first picture is kept. It is plain data. */
export interface Take extends Omit<Clip, 'name' | 'grid'> {
  readonly content: Content;
  readonly light: Light;
  readonly pixelArt: boolean;
  /** What was chosen, changed or could not be done, in words. */
  readonly notes: readonly string[];
}

/** One frame of one sheet. */
export interface SheetFrame {
  /** Untrimmed. */
  readonly png: Uint8Array;
  /** Around all that shows, light at alpha 0 included. None for an empty frame. */
  readonly box: Box | undefined;
}

export interface BakeJob {
  readonly reel: Reel;
  readonly settings: BakeSettings;
  /** The sheets that `chooseSheets` picks for each of these are made. */
  readonly drawings: readonly Drawing[];
  /** Encodes the pictures on other threads. */
  readonly crew?: Crew;
  /** Hears of the take before its frames are drawn, and may refuse it by throwing. */
  readonly onTake?: (take: Take) => void;
  /** Called for each frame in order, never before the last call has ended. */
  readonly onFrame: (sheets: ReadonlyMap<SheetKind, SheetFrame>) => Promise<void>;
  /** From 0 to 1. It is called often, and cancels the bake by throwing. */
  readonly onProgress?: (share: number) => void;
}

/** Bakes one clip. The studio and the command line both run this. */
export async function bakeClip(job: BakeJob): Promise<Take> {
  const { program, options } = job.reel;
  const { settings } = job;
  const { size = DEFAULT_FRAME_PX } = settings;
  const timing = await (hasEndlessSystem(program) ? timeLoop : timeToEnd)(job.reel, settings);
  const { frames, fps, loop, loopSteps } = timing;
  const reel = { ...job.reel, options: { ...options, loopSteps } };
  let done = 0;
  const countFrame = (): void => job.onProgress?.(++done / (2 * frames));
  const bounds = await measure(reel, timing, countFrame);
  const { view, pivot } = fitFrame(bounds, size);
  const take: Take = {
    ...{ frames, fps, loop, size, pivot, scale: Number(view.scale.toPrecision(6)) },
    content: program.systems.every(({ blend }) => blend === 'add') ? 'additive' : 'mixed',
    light: 'srgb',
    pixelArt: false,
    notes: [...timing.notes, ...(bounds.isEmpty ? ['Nothing is visible in any frame.'] : [])],
  };
  job.onTake?.(take);
  const kinds = job.drawings.flatMap((each) => chooseSheets(take, each).sheets.map(({ kind }) => kind));
  const made: SheetFrame[] = [];
  await bakeFrames(reel, timing, view, size, async (frame, index) => {
    made[index] = { png: await (job.crew?.encodePng(frame) ?? encodePng(frame)), box: visibleBox(frame) };
    countFrame();
  });
  for (const frame of made) await job.onFrame(new Map(kinds.map((kind) => [kind, frame])));
  return take;
}
