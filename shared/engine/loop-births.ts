import type { EffectProgram, EmitterProgram } from '../compiler/program';
import { Emitter, STILL } from './emitter';
import { birthsWithin } from './schedule';

/** The births in each period of a loop, once it has settled. Those along a path are counted by riding it. */
export function birthsInLoop(program: EmitterProgram, effect: EffectProgram, loopSteps: number): number {
  const loopSec = loopSteps / effect.stepRate;
  const undelayed = { ...program, settings: { ...program.settings, delay: undefined } };
  const emitter = new Emitter(undelayed, effect, loopSec);
  const { eventsPerPx, rideSec, repeat } = emitter.schedule;
  const ridesInLoop = rideSec === Infinity || repeat === 'timed';
  if (eventsPerPx === 0 || !ridesInLoop) return birthsWithin(emitter.schedule, loopSec);
  let births = 0;
  for (let step = 1; step <= loopSteps; step++) {
    emitter.beginStep(step);
    births += emitter.births(emitter.travelWith(STILL)).count;
  }
  return births;
}
