import { LIMITS } from '../document/limits';
import { InputError } from '../input-error';
import { short } from '../messages';
import { type BakeSettings, DEFAULT_FPS, MAX_FPS, MIN_FPS } from './bake-settings';
import { playing, type Reel } from './reel';

/** Which instants of an effect become frames, and how it is played for them. */
export interface Playback {
  readonly firstStep: number;
  readonly stepsPerFrame: number;
  /** The period that births, waves and noise are bent to, or 0. */
  readonly loopSteps: number;
  /** For each system that waits for its particles to die: the pause that stands in for that wait in a loop. */
  readonly pausesSec: readonly (readonly [system: number, sec: number])[];
  /** How many frames at the start fade in from what follows the end, where a loop cannot close by itself. */
  readonly fadeFrames: number;
}

export interface Timing extends Playback {
  readonly frames: number;
  readonly fps: number;
  readonly loop: boolean;
  readonly notes: readonly string[];
}

/** How many frames show how much of an effect, and how fast they are played. */
export interface Span {
  readonly frames: number;
  readonly fps: number;
  readonly lengthSec: number;
  readonly notes: readonly string[];
}

/** Any two of `frames`, `fps` and `length` give the third. `countFor` rounds a number of frames. */
export function spanOf(
  { frames, fps, length }: BakeSettings,
  naturalSec: number,
  countFor: (frames: number) => number,
): Span {
  const rate = fps ?? DEFAULT_FPS;
  if (frames === undefined) {
    const count = Math.max(countFor((length ?? naturalSec) * rate), 1);
    if (length !== undefined && count > LIMITS.frames) {
      throw new InputError(
        `${length} s at ${rate} frames a second is ${count} frames, and a clip has at most ${LIMITS.frames}.`,
      );
    }
    return spanOf({ frames: Math.min(count, LIMITS.frames), fps: rate }, naturalSec, countFor);
  }
  if (length === undefined) return { frames, fps: rate, lengthSec: frames / rate, notes: [] };
  const trueFps = short(frames / length);
  const playedFps = fps ?? Math.min(Math.max(trueFps, MIN_FPS), MAX_FPS);
  const speed = short(playedFps / trueFps);
  const note = `${frames} frames hold ${short(length)} s, so at ${playedFps} frames a second they play at ${speed} times the effect's speed.`;
  return { frames, fps: playedFps, lengthSec: length, notes: speed === 1 ? [] : [note] };
}

const coveringAll = (frames: number): number => Math.ceil(frames - 1e-6);

/** Each frame shows the middle of its time on screen, so neither the first nor the last is wasted on nothing. */
export function timingFromStart(
  stepRate: number,
  { frames, fps, lengthSec, notes }: Span,
  { start = 0, loop = false }: BakeSettings,
): Timing {
  const stepsPerFrame = (lengthSec * stepRate) / frames;
  const firstStep = start * stepRate + stepsPerFrame / 2;
  return { frames, fps, loop, firstStep, stepsPerFrame, loopSteps: 0, pausesSec: [], fadeFrames: 0, notes };
}

/** When the last particle dies, if that is within `mostSec`. */
function findEndSec(reel: Reel, mostSec: number): Promise<number | undefined> {
  const { stepRate } = reel.program;
  return playing({ ...reel, options: { ...reel.options, staysPut: true } }, async (player) => {
    while (player.stepCount < mostSec * stepRate) {
      await player.advanceTo(player.stepCount + 1);
      const counts = Object.values(await player.readCounts());
      if (player.emissionOver && counts.every(({ alive }) => alive === 0)) return player.stepCount / stepRate;
    }
    return undefined;
  });
}

/** For an effect that ends. Given only a number of frames, it spreads them over the whole effect. */
export async function timeToEnd(reel: Reel, settings: BakeSettings): Promise<Timing> {
  const { fps, frames, length, start = 0, loop } = settings;
  const isGiven = length !== undefined || (fps !== undefined && frames !== undefined);
  const span = isGiven ? spanOf(settings, 0, coveringAll) : await spanToEnd(reel, settings);
  const timing = timingFromStart(reel.program.stepRate, span, settings);
  if (!loop || !isGiven || (await findEndSec(reel, start + span.lengthSec)) !== undefined) return timing;
  const note = 'The effect plays once and is not over by the last frame, so its loop jumps. Bake more of it.';
  return { ...timing, notes: [...timing.notes, note] };
}

async function spanToEnd(reel: Reel, settings: BakeSettings): Promise<Span> {
  const { fps = DEFAULT_FPS, frames, start = 0 } = settings;
  const longestSec = LIMITS.frames / Math.max(fps, DEFAULT_FPS);
  const endSec = await findEndSec(reel, start + longestSec);
  if (endSec === undefined) {
    if (frames !== undefined) return spanOf(settings, 0, coveringAll);
    throw new InputError(
      `The effect has not ended after ${Math.floor(longestSec)} s, the most that is baked unasked. ` +
        'Give the number of frames, or a length.',
    );
  }
  if (endSec <= start) {
    throw new InputError(
      `The effect is over after ${short(endSec)} s, so there is nothing to bake from ${start} s on.`,
    );
  }
  return spanOf({ ...settings, length: endSec - start }, 0, coveringAll);
}
