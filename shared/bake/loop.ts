import type { EffectProgram } from '../compiler/program';
import { RUNG_LAYOUT, RUNG_WORDS } from '../compiler/ribbon-layout';
import { LIMITS } from '../document/limits';
import { isEndless, isSteady, playSec, type Schedule, scheduleOf } from '../engine/schedule';
import { present } from '../lookup';
import { describeChanges } from './loop-changes';
import { playing, type Reel } from './reel';
import { DEFAULT_FPS, DEFAULT_LOOP_SEC, type BakeSettings } from './bake-settings';
import { type Timing, timingFromStart } from './timing';

/** Particles that live longer than this never settle, for the purposes of a flipbook. */
const LONGEST_SETTLING_LIFE_SEC = 30;
const LONGEST_WARM_UP_SEC = 600;
const LONGEST_NATURAL_LOOP_SEC = 10;
/** In pixels, radians and shares of a colour: all far below what shows. */
const SEAM_TOLERANCE = 0.01;

const rootSchedules = (systems: EffectProgram['systems'], knobs: EffectProgram['knobs']): Schedule[] =>
  systems.filter(({ parent }) => !parent).map(({ emitter }) => scheduleOf(emitter, knobs));

export function hasEndlessSystem({ systems, knobs }: EffectProgram): boolean {
  return rootSchedules(systems, knobs).some(isEndless);
}

/** For an effect that never ends: a loop, closed by construction where it can be. */
export async function timeLoop(reel: Reel, settings: BakeSettings): Promise<Timing> {
  const { stepRate } = reel.program;
  const {
    fps = DEFAULT_FPS,
    frames = Math.min(Math.max(Math.round(fps * naturalLoopSec(reel.program)), 1), LIMITS.frames),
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
  const reason =
    'it overflows, reads the time, waits for its particles to die, or has particles that outlive the warm-up';
  return {
    ...timing,
    fadeFrames: Math.ceil(frames / 2),
    notes: [...notes, `The effect cannot repeat exactly (${reason}), so the loop is crossfaded.`],
  };
}

/** 2 s, or longer if that is needed to hold one birth, burst or play of each system. */
function naturalLoopSec({ systems, knobs }: EffectProgram): number {
  const periodsSec = rootSchedules(systems, knobs)
    .filter((each) => isEndless(each) && (each.eventsPerSec > 0 || !isSteady(each)))
    .map((each) => (isSteady(each) ? 1 / each.eventsPerSec : playSec(each) + each.pauseSec));
  return Math.min(Math.max(DEFAULT_LOOP_SEC, ...periodsSec), LONGEST_NATURAL_LOOP_SEC);
}

/** Until every endless system is at full strength, and every other is over. */
function warmUpSec({ systems, knobs, stepOrder }: EffectProgram): number {
  const settledSec: number[] = [];
  for (const index of stepOrder) {
    const { emitter, parent, longestLifeSec } = present(systems[index], 'a system');
    const schedule = scheduleOf(emitter, knobs);
    const lifeSec = Math.min(longestLifeSec, LONGEST_SETTLING_LIFE_SEC);
    const waitSec = schedule.pauseSec + (schedule.repeat === 'whenDead' ? lifeSec : 0);
    const emittingSec = schedule.plays * playSec(schedule) + (schedule.plays - 1) * waitSec;
    const ownSec = schedule.delaySec + ([emittingSec, schedule.rideSec].find(Number.isFinite) ?? 0);
    settledSec[index] = Math.max(ownSec, settledSec[parent?.index ?? -1] ?? 0) + lifeSec;
  }
  return Math.min(Math.max(...settledSec), LONGEST_WARM_UP_SEC);
}

/** A rung's direction and reach follow from its neighbours' places, and magnify their rounding. */
function withoutBends(rungs: Float32Array): Float32Array {
  const { normal, reach } = RUNG_WORDS;
  const bends = [normal, normal + 1, reach, reach + 1];
  return rungs.filter((_, word) => !bends.includes(word % RUNG_LAYOUT.strideWords));
}

/** Whether what is drawn one period later is the same. */
function repeats(reel: Reel, firstStep: number, loopSteps: number): Promise<boolean> {
  return playing(reel, async (player) => {
    const spritesAt = async (step: number): Promise<Float32Array[]> => {
      await player.advanceTo(step);
      const ribbons = Object.values(await player.readRibbons());
      return [...Object.values(await player.readSprites()), ...ribbons.map(withoutBends)];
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
