import type { EmitterProgram, PathProgram } from '../../compiler/program';
import type { ValueKnob } from '../../document/schema';
import { distance } from '../../geometry/vectors';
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

/** The nearest speed that brings an emitter back to where it was. */
function pathSpeedInLoop(
  speed: number,
  path: PathProgram,
  { repeat }: EmitterProgram,
  loopSec: number,
): number {
  const isOneRide = repeat === 'never' || path.ridesOn;
  if (!(speed > 0 && path.play !== 'once' && isOneRide)) return speed;
  const lapsPerRound = path.play === 'pingpong' ? 2 : 1;
  return (Math.max(Math.round((speed * loopSec) / lapsPerRound), 1) * lapsPerRound) / loopSec;
}

/** How far an emitter goes in a loop, in a straight line for each step. A path that is ridden once has ended by then. */
function distanceOver(ride: EmitterPath, loopSec: number, stepRate: number, delaySec: number): number {
  if (ride.path.play === 'once') return 0;
  const lapsAt = (step: number): number =>
    (ride.lapsPerSec * (step + 1 - ((delaySec * stepRate) % 1))) / stepRate;
  let distancePx = 0;
  for (let step = 0; step < Math.round(loopSec * stepRate); step++) {
    distancePx += distance(...ride.between(lapsAt(step), lapsAt(step + 1)));
  }
  return distancePx;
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
  const distancePx = distanceOver(path, loopSec, stepRate, schedule.delaySec);
  if (distancePx === 0) return schedule;
  return {
    ...schedule,
    eventsPerPx: Math.max(Math.round(schedule.eventsPerPx * distancePx), 1) / distancePx,
  };
}

/** Only a bake plays loops. */
export const loops = { keyTimeInLoop, pathSpeedInLoop, closedOver };
