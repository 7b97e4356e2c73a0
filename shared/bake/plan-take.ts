import type { Vec2 } from '../document/values';
import { parseToFirstIssue } from '../document/first-issue';
import { causeOf } from '../document/issue-words';
import { InputError } from '../input-error';
import { listed, quote } from '../messages';
import { type BakeSettings, bakeSettingsSchema, DEFAULT_FRAME_PX, resized } from './bake-settings';
import { describeAllotment, fitBudget } from './budget';
import { borderOf, fitFrame } from './fit-frame';
import { timeLoop } from './loop';
import { hasEndlessSystem } from './loop-schedules';
import type { Reel } from './reel';
import { chooseSheets, type Content, type Drawing, LEAST_ERROR_TOLD } from './sheets';
import { type Survey, survey } from './survey';
import { reelOf, type Take } from './take';
import { type Timing, timeToEnd } from './timing';

/** Pictures are held in floats, and one of this size takes 256 MiB. */
const LARGEST_SUPERSAMPLED_PX = 4096;

export interface TakeJob {
  readonly reel: Reel;
  readonly settings: BakeSettings;
  /** The sheets that `chooseSheets` picks for each of these are made, and count towards a budget. */
  readonly drawings: readonly Drawing[];
  /** From 0 to 1. It is called often, and cancels the work by throwing. */
  readonly onProgress?: (share: number) => void;
}

/** A take, and how its frames are to be drawn. */
export interface Plan {
  readonly take: Take;
  readonly supersample: number;
  readonly motionBlur: number;
  /** How many pictures make up each frame, and each that follows the end to be faded in. */
  readonly exposures: readonly number[];
}

/** The take that `bakeClip` would make, in a fraction of the time. */
export const planTake = async (job: TakeJob): Promise<Take> => (await plan(job)).take;

export async function plan(job: TakeJob): Promise<Plan> {
  const { reel, settings } = job;
  checkSettings(settings);
  const { pixelArt = false, motionBlur = 0 } = settings;
  const { timing, found, size: wholeSize, notes: budgetNotes } = await scout(job);
  const size = resized(wholeSize, settings.resize);
  checkSettings({ size });
  const { frames, fps, loop, notes: timingNotes, ...playback } = timing;
  const { notes: frameNotes, ...framing } = fitFrame(found, wholeSize, settings);
  const { supersample, notes: sampleNotes } = chooseSupersample(settings, size);
  const { peak } = found.sightings;
  const take: Take = {
    ...{ frames, fps, loop, size, ...framing },
    content: contentOf(found, settings),
    light: reel.program.light,
    pixelArt,
    // Thin things may have slipped through the survey, so an error of 0 is no promise.
    ...(found.sightings.adds && { oneSheetError: Math.round(255 * found.sightings.oneSheetError) }),
    // Ordinary sparks pile up past white too, but only a colour above 1 is meant to stay there.
    ...(Math.min(found.brightest, peak) > 1.01 && !pixelArt && { clippedLight: Number(peak.toPrecision(2)) }),
    ...(settings.budget?.pageSize && { largestSheet: settings.budget.pageSize }),
    playback,
    notes: [...budgetNotes, ...timingNotes, ...frameNotes, ...sampleNotes, ...describeLosses(found)],
  };
  const exposures = Array.from(
    { length: frames + playback.fadeFrames },
    (_, frame) => found.paces[frame]?.exposures(motionBlur * playback.stepsPerFrame, take.scale) ?? 1,
  );
  return { take, supersample, motionBlur, exposures };
}

function checkSettings(settings: BakeSettings): void {
  const { issue } = parseToFirstIssue(bakeSettingsSchema, settings);
  if (issue)
    throw new InputError(`The setting ${quote(issue.path.join('.'))} is not possible: ${causeOf(issue)}.`);
  if (settings.size) borderOf(settings, settings.size);
}

/** Times and surveys a clip. If its budget takes frames away, the others show other instants, so both are done again. */
async function scout({ reel, settings, drawings, onProgress }: TakeJob): Promise<{
  timing: Timing;
  found: Survey;
  size: Vec2;
  notes: string[];
}> {
  const { budget = {}, pixelArt = false } = settings;
  const { stepRate, light } = reel.program;
  const time = hasEndlessSystem(reel.program) ? timeLoop : timeToEnd;
  let reported = 0;
  const report = (share: number): void => onProgress?.((reported = Math.max(reported, share)));
  const surveyOf = (playback: Timing): Promise<Survey> =>
    survey(reelOf(reel, { playback, pixelArt }), playback, settings, report);

  report(0);
  let timing = await time(reel, settings);
  let found = await surveyOf(timing);
  if (!budget.pageSize && !budget.memoryMiB)
    return { timing, found, size: settings.size ?? DEFAULT_FRAME_PX, notes: [] };

  const demand = { frames: timing.frames, lengthSec: (timing.frames * timing.stepsPerFrame) / stepRate };
  const sheetsFor = (each: Survey): number => {
    const holdings = { content: contentOf(each, settings), light };
    return Math.max(
      1,
      ...drawings
        .filter(({ isForReview }) => !isForReview)
        .map((drawing) => chooseSheets(holdings, drawing, settings.alpha).sheets.length),
    );
  };
  for (let sheets = sheetsFor(found); ; sheets++) {
    const { frames, size } = fitBudget(budget, { ...demand, sheets }, settings);
    if (frames !== timing.frames) {
      timing = await time(reel, { ...settings, frames, length: demand.lengthSec });
      found = await surveyOf(timing);
    }
    if (sheetsFor(found) > sheets) continue;
    const clip = { ...timing, size: resized(size, settings.resize) };
    return { timing, found, size, notes: [describeAllotment(budget, clip, sheetsFor(found))] };
  }
}

/** Hard alpha leaves no room for light that covers in part. */
const contentOf = ({ content }: Survey, { pixelArt }: BakeSettings): Content =>
  pixelArt && content === 'mixed' ? 'normal' : content;

function chooseSupersample(
  { supersample: wanted = 1, pixelArt }: BakeSettings,
  size: Vec2,
): { supersample: number; notes: string[] } {
  const most = pixelArt ? 1 : Math.max(Math.floor(LARGEST_SUPERSAMPLED_PX / Math.max(...size)), 1);
  if (wanted <= most) return { supersample: wanted, notes: [] };
  const note = pixelArt
    ? 'Pixel art is not supersampled.'
    : `Frames of ${size.join('×')} are too large to supersample by ${wanted}, so it went down to ${most}.`;
  return { supersample: most, notes: [note] };
}

/** What no sheet holds, in whatever form. */
function describeLosses({ bounds, sightings, tinting }: Survey): string[] {
  if (bounds.isEmpty) return ['Nothing is visible in any frame.'];
  const levels = Math.round(255 * sightings.blendError);
  if (levels < LEAST_ERROR_TOLD) return [];
  const blends = listed(tinting.map(({ id, blend }) => `the ${blend} blend of system ${quote(id)}`));
  const kept = [...new Set(tinting.map(({ blend }) => blend))].map((blend) =>
    blend === 'screen' ? 'Screen is stored as added light.' : 'A coloured multiply keeps only its darkening.',
  );
  return [
    `No sheet can hold ${blends} exactly: over mid-grey it is off by up to ${levels} of 255 levels. ${kept.join(' ')}`,
  ];
}
