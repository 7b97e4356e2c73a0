import { lastKeySec } from '../ramps/keyed';
import { keyCycleSec } from '../ramps/knob-keys';
import type { BakeSettings } from './bake-settings';
import { describeChanges, describeKeys } from './loop-changes';
import { measurePauses, naturalLoopSec, warmUpSec, withPauses } from './loop-schedules';
import { findSeams } from './loop-seams';
import type { Reel } from './reel';
import { spanOf, type Timing, timingFromStart } from './timing';

/** For an effect that never ends: a loop, closed by construction where it can be. */
export async function timeLoop(reel: Reel, settings: BakeSettings): Promise<Timing> {
  const { stepRate } = reel.program;
  const pausesSec = await measurePauses(reel);
  const program = withPauses(reel.program, pausesSec);
  const keysSec =
    settings.loop === false ? lastKeySec(Object.values(program.knobs)) - (settings.start ?? 0) : 0;
  const span = spanOf(settings, Math.max(naturalLoopSec(program), keysSec), Math.round);
  if (settings.loop === false) return timingFromStart(stepRate, span, settings);

  const { frames, fps } = span;
  const loopSteps = Math.max(Math.round(span.lengthSec * stepRate), 1);
  const stepsPerFrame = loopSteps / frames;
  // Half a frame more, for which the shutter may be open.
  const settledStep = Math.ceil(warmUpSec(program) * stepRate + stepsPerFrame / 2) + 1;
  // A start that is too early still picks the loop's first instant, whole periods later.
  const naturalStep = Object.values(program.knobs).some((knob) => keyCycleSec(knob) > 0) ? 0 : settledStep;
  const wantedStep = settings.start === undefined ? naturalStep : settings.start * stepRate;
  const firstStep = wantedStep + loopSteps * Math.max(Math.ceil((settledStep - wantedStep) / loopSteps), 0);
  const looping = { ...reel, program, options: { ...reel.options, loopSteps } };
  const seams = await findSeams(looping, Math.ceil(firstStep), loopSteps);
  return {
    ...{ frames, fps, loop: true, firstStep, stepsPerFrame, loopSteps, pausesSec },
    fadeFrames: seams.length > 0 ? Math.ceil(frames / 2) : 0,
    notes: [
      ...span.notes,
      ...describeChanges(program, loopSteps / stepRate, pausesSec),
      ...describeKeys(program, loopSteps / stepRate),
      ...seams,
    ],
  };
}
