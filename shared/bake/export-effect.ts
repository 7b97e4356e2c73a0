import type { EffectProgram } from '../compiler/program';
import type { Backend } from '../engine/backend';
import type { Images } from '../engine/player';
import { bakeFrames, measure } from './bake-frames';
import { type Clip, clipName } from './clip';
import type { Crew } from './crew';
import type { ExportFolder } from './export-folder';
import { fitFrame } from './framing';
import { hasEndlessSystem, timeLoop } from './loop';
import { listedClips, MANIFEST_PATH, manifestWith } from './manifest';
import { encodePng } from './picture';
import { checkSettings, DEFAULT_FRAME_PX, type ExportSettings, type TargetName } from './settings';
import { framesTarget } from './targets/frames';
import { gridTarget } from './targets/grid';
import type { Target, WritePicture } from './targets/writer';
import { timeToEnd } from './timing';

export type { ExportSettings };

const TARGETS: Record<TargetName, Target> = { frames: framesTarget, grid: gridTarget };

export interface ExportJob {
  readonly backend: Backend;
  readonly program: EffectProgram;
  readonly images: Images;
  readonly name: string;
  readonly settings: ExportSettings;
  readonly folder: ExportFolder;
  /** Encodes the pictures on other threads. */
  readonly crew?: Crew;
  readonly onProgress?: (done: number, total: number) => void;
}

export interface ExportReport {
  readonly clip: Clip;
  readonly files: readonly string[];
  /** What was changed or could not be done, in words. */
  readonly notes: readonly string[];
}

/** Bakes one effect to a flipbook. The studio and the command line both run this. */
export async function exportEffect(job: ExportJob): Promise<ExportReport> {
  const { backend, program, images, settings, folder } = job;
  checkSettings(settings);
  const earlierClips = listedClips(await folder.readManifest());
  const { seed, size = DEFAULT_FRAME_PX } = settings;
  const plain = { backend, program, images, options: { seed } };
  const timing = await (hasEndlessSystem(program) ? timeLoop(plain, settings) : timeToEnd(plain, settings));
  const { frames, fps, loop, loopSteps } = timing;
  const reel = { ...plain, options: { seed, loopSteps } };

  const name = clipName(job.name);
  const files: string[] = [];
  const write: WritePicture = async (path, picture) => {
    files.push(path);
    await folder.write(path, await (job.crew?.encodePng(picture) ?? encodePng(picture)));
  };
  const writers = [...new Set(settings.targets)].map((target) =>
    TARGETS[target]({ name, frames, size }, write),
  );

  let done = 0;
  const countFrame = (): void => job.onProgress?.(++done, 2 * frames);
  const bounds = await measure(reel, timing, countFrame);
  const { view, pivot } = fitFrame(bounds, size);
  await bakeFrames(reel, timing, view, size, async (frame, index) => {
    for (const writer of writers) await writer.addFrame(frame, index);
    countFrame();
  });

  let clip: Clip = { name, frames, fps, loop, size, pivot, scale: Number(view.scale.toPrecision(6)) };
  for (const writer of writers) {
    await writer.finish?.();
    clip = { ...clip, ...writer.details };
  }
  if (settings.targets.includes('frames')) await folder.removeLaterFrames(name, frames);
  await folder.write(MANIFEST_PATH, manifestWith(clip, earlierClips));
  const blank = bounds.isEmpty ? ['Nothing is visible in any frame.'] : [];
  return { clip, files: [...files.sort(), MANIFEST_PATH], notes: [...timing.notes, ...blank] };
}
