import type { EffectProgram } from '../compiler/program';
import { isEndless, repeatingEvery, scheduleOf } from '../engine/schedule';
import { quote } from '../messages';
import { playing, type Reel } from './reel';
import { DEFAULT_FPS, DEFAULT_LOOP_SEC, type ExportSettings } from './settings';
import { type Timing, timingFromStart } from './timing';

/** Particles that live longer than this never settle, for the purposes of a flipbook. */
const LONGEST_WARM_UP_SEC = 30;
/** In pixels, radians and shares of a colour: all far below what shows. */
const SEAM_TOLERANCE = 0.01;

export function hasEndlessSystem({ systems, knobs }: EffectProgram): boolean {
  return systems.some(({ emitter }) => isEndless(scheduleOf(emitter, knobs)));
}

/** For an effect that never ends: a loop, closed by construction where it can be. */
export async function timeLoop(reel: Reel, settings: ExportSettings): Promise<Timing> {
  const { stepRate } = reel.program;
  const {
    fps = DEFAULT_FPS,
    frames = Math.max(Math.round(fps * DEFAULT_LOOP_SEC), 1),
    loop = true,
  } = settings;
  if (!loop) return timingFromStart(stepRate, frames, fps, false);

  const loopSteps = Math.max(Math.round((frames / fps) * stepRate), 1);
  const firstStep = Math.ceil(warmUpSec(reel.program) * stepRate) + 1;
  const notes = describeChanges(reel.program, loopSteps / stepRate);
  const timing = {
    frames,
    fps,
    loop,
    firstStep,
    stepsPerFrame: loopSteps / frames,
    loopSteps,
    fadeFrames: 0,
    notes,
  };
  if (await repeats({ ...reel, options: { ...reel.options, loopSteps } }, firstStep, loopSteps))
    return timing;
  const reason = 'it overflows, reads the time, or has particles that outlive the warm-up';
  return {
    ...timing,
    fadeFrames: Math.ceil(frames / 2),
    notes: [...notes, `The effect cannot repeat exactly (${reason}), so the loop is crossfaded.`],
  };
}

/** Until every endless system is at full strength, and every other is over. */
function warmUpSec({ systems, knobs }: EffectProgram): number {
  const settledSec = systems.map(({ emitter, longestLifeSec }) => {
    const { delaySec, durationSec } = scheduleOf(emitter, knobs);
    return delaySec + (Number.isFinite(durationSec) ? durationSec : 0) + longestLifeSec;
  });
  return Math.min(Math.max(...settledSec), LONGEST_WARM_UP_SEC);
}

function describeChanges({ systems, knobs }: EffectProgram, periodSec: number): string[] {
  const short = (value: number): number => Number(value.toPrecision(4));
  return systems.flatMap(({ id, emitter }) => {
    const schedule = scheduleOf(emitter, knobs);
    if (!isEndless(schedule)) return [`System ${quote(id)} stops emitting, so the loop starts after it has.`];
    const [given, used] = [schedule.eventsPerSec, repeatingEvery(periodSec, schedule).eventsPerSec];
    if (short(given) === short(used)) return [];
    const change =
      schedule.mode === 'flow'
        ? `rate went from ${short(given)} to ${short(used)} a second`
        : `interval went from ${short(1 / given)} to ${short(1 / used)} s`;
    return [`To close the loop of system ${quote(id)}, its ${change}.`];
  });
}

/** Whether what is drawn one period later is the same. */
function repeats(reel: Reel, firstStep: number, loopSteps: number): Promise<boolean> {
  return playing(reel, async (player) => {
    const spritesAt = async (step: number): Promise<Float32Array[]> => {
      await player.advanceTo(step);
      return Object.values(await player.readSprites());
    };
    const [before, after] = [await spritesAt(firstStep), await spritesAt(firstStep + loopSteps)];
    return before.every((sprites, system) => {
      const later = after[system];
      const isSame = (value: number, at: number): boolean =>
        !(Math.abs(value - (later?.[at] ?? 0)) > SEAM_TOLERANCE);
      return sprites.length === later?.length && sprites.every(isSame);
    });
  });
}
