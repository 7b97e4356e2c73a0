import { PLAY_LIMITS } from '../document/play-limits';
import { EmissionClock, type Births, NO_BIRTHS, snap } from './emission-clock';
import type { Schedule } from './schedule';

/**
 * One play of an emitter that repeats when all its particles are dead. Only the pool knows when that is,
 * and reading it back from a GPU would take an unknown number of frames, so the pool plays this by itself.
 */
export interface Score {
  /** The births of each step of a play. */
  readonly steps: readonly Births[];
  readonly pauseSteps: number;
  readonly plays: number;
}

/** Where a pool is in its score. */
export interface ScorePlace {
  /** Counts on through the pause that follows a play. */
  scoreCursor: number;
  playsDone: number;
}

const MOST_PLAYS = 2 ** 32 - 1;

export function writeScore(schedule: Schedule, stepRate: number): Score {
  const clock = new EmissionClock(stepRate);
  const pace = {
    ...schedule,
    delaySec: 0,
    durationSec: Math.min(schedule.durationSec, PLAY_LIMITS.scoreSec),
  };
  const steps: Births[] = [];
  do steps.push(clock.tick(steps.length + 1, pace, 0));
  while (!clock.isOver);
  const pauseSteps = Math.ceil(snap(schedule.pauseSec * stepRate));
  return { steps, pauseSteps, plays: Math.min(schedule.plays, MOST_PLAYS) };
}

/** Takes one step through a score, as `followScore` in shaders/plan.wgsl does. */
export function followScore({ steps, pauseSteps, plays }: Score, place: ScorePlace, alive: number): Births {
  if (place.scoreCursor === steps.length && (alive > 0 || place.playsDone >= plays)) return NO_BIRTHS;
  if (place.scoreCursor >= steps.length + pauseSteps) place.scoreCursor = 0;
  const births = steps[place.scoreCursor++] ?? NO_BIRTHS;
  if (place.scoreCursor === steps.length) place.playsDone++;
  return births;
}
