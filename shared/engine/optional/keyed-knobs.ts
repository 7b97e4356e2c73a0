import { type Knobs, knobsAt } from '../../ramps/knob-keys';
import { extensions } from '../extensions';

function knobsAtStep(knobs: Knobs, step: number, stepRate: number, loopSteps: number): Knobs {
  return knobsAt(
    knobs,
    loopSteps > 0 ? (knob) => extensions.keyTimeInLoop(knob, step, stepRate, loopSteps) : step / stepRate,
  );
}

export const keyedKnobs = { knobsAtStep };
