import { LIMITS } from '../document/limits';
import { InputError } from '../input-error';
import { playing, type Reel } from './reel';
import { DEFAULT_FPS, type BakeSettings } from './bake-settings';

/** Which instants of an effect become frames. */
export interface Timing {
  readonly frames: number;
  readonly fps: number;
  readonly loop: boolean;
  readonly firstStep: number;
  readonly stepsPerFrame: number;
  /** The period that births and noise are bent to, or 0. */
  readonly loopSteps: number;
  /** How many frames at the start fade in from what follows the end, where a loop cannot close by itself. */
  readonly fadeFrames: number;
  readonly notes: readonly string[];
}

/** Each frame shows the middle of its time on screen, so neither the first nor the last is wasted on nothing. */
export function timingFromStart(stepRate: number, frames: number, fps: number, loop: boolean): Timing {
  const stepsPerFrame = stepRate / fps;
  return {
    frames,
    fps,
    loop,
    firstStep: stepsPerFrame / 2,
    stepsPerFrame,
    loopSteps: 0,
    fadeFrames: 0,
    notes: [],
  };
}

/** The step in which the last particle dies. */
function findLastStep(reel: Reel, mostSteps: number): Promise<number | undefined> {
  return playing({ ...reel, options: { ...reel.options, staysPut: true } }, async (player) => {
    while (player.stepCount < mostSteps) {
      await player.advanceTo(player.stepCount + 1);
      const counts = Object.values(await player.readCounts());
      if (player.emissionOver && counts.every(({ alive }) => alive === 0)) return player.stepCount;
    }
    return undefined;
  });
}

/** For an effect that ends. Given only a number of frames, it spreads them over the whole effect. */
export async function timeToEnd(reel: Reel, { fps, frames, loop = false }: BakeSettings): Promise<Timing> {
  const { stepRate } = reel.program;
  if (fps !== undefined && frames !== undefined) return timingFromStart(stepRate, frames, fps, loop);
  const rate = fps ?? DEFAULT_FPS;
  const longestSec = LIMITS.frames / Math.max(rate, DEFAULT_FPS);
  const lastStep = await findLastStep(reel, longestSec * stepRate);
  if (lastStep === undefined) {
    if (frames !== undefined) return timingFromStart(stepRate, frames, rate, loop);
    throw new InputError(
      `The effect has not ended after ${Math.floor(longestSec)} s, the most that is baked unasked. ` +
        'Give the number of frames.',
    );
  }
  const lengthSec = lastStep / stepRate;
  return frames === undefined
    ? timingFromStart(stepRate, Math.ceil(lengthSec * rate - 1e-6), rate, loop)
    : timingFromStart(stepRate, frames, Number((frames / lengthSec).toPrecision(4)), loop);
}
