import type { ValueKnob } from '../../document/schema';
import { keyCycleSec } from '../../ramps/knob-keys';
import type { EmitterPath } from '../emitter-path';
import { isSteady, repeatingEvery, type Schedule } from '../schedule';

export const cyclesInLoop = (cycleSec: number, loopSec: number): number =>
  Math.max(Math.round(loopSec / cycleSec), 1);

/** Keys that come full circle repeat, and the others have ended. */
function keyTimeInLoop(knob: ValueKnob, step: number, stepRate: number, loopSteps: number): number {
  const cycleSec = keyCycleSec(knob);
  if (cycleSec === 0) return Infinity;
  return (((step * cyclesInLoop(cycleSec, loopSteps / stepRate)) % loopSteps) / loopSteps) * cycleSec;
}

/** The nearest schedule with a whole number of births in a loop, both by time and along the path. */
function closedOver(
  loopSec: number,
  stepRate: number,
  given: Schedule,
  path: EmitterPath | undefined,
): Schedule {
  const schedule = repeatingEvery(loopSec, given);
  if (!path || schedule.eventsPerPx === 0 || !isSteady(schedule)) return schedule;
  const distancePx = path.distanceOver(loopSec, stepRate, schedule.delaySec);
  if (distancePx === 0) return schedule;
  return {
    ...schedule,
    eventsPerPx: Math.max(Math.round(schedule.eventsPerPx * distancePx), 1) / distancePx,
  };
}

/** Only a bake plays loops. */
export const loops = { keyTimeInLoop, closedOver };
