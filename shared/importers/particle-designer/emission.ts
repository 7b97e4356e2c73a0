import { LIMITS } from '../../document/limits';
import type { Emitter, System } from '../../document/schema';
import { DEFAULT_STEP_RATE } from '../../document/settings';
import type { Design } from './design';
import { highest } from './spread';

const STEP_SEC = 1 / DEFAULT_STEP_RATE;

/** The engines give birth at a steady rate while fewer than `maxParticles` live. */
export function emissionOf(design: Design): Pick<System, 'capacity' | 'capped' | 'emitter'> {
  const { lifeSec, isGrouped } = design;
  const most = Math.min(design.maxParticles, LIMITS.capacity);
  const capacity = Math.max(most, 1);
  // No rate does more than fill the pool in each step.
  const rate = Math.min(design.birthsPerSec, most * DEFAULT_STEP_RATE);
  const space: Emitter = isGrouped ? { space: 'local' } : {};

  // The engines emit for a whole frame before they look at the time. The allowance is for a duration saved as an f32.
  const steps = Math.ceil(design.durationSec * DEFAULT_STEP_RATE - 1e-3);
  if (steps <= 1) {
    return { capacity, emitter: { mode: 'once', count: Math.floor(rate / DEFAULT_STEP_RATE), ...space } };
  }

  const durationSec = steps * STEP_SEC;
  const emitter: Emitter = {
    mode: 'flow',
    rate,
    ...(durationSec < Infinity && { duration: durationSec }),
    ...space,
  };
  const birthsWithin = (spanSec: number): number => rate * Math.min(spanSec, durationSec);
  if (Math.round(birthsWithin(highest(lifeSec))) > most) return { capacity, capped: true, emitter };
  // The dead make room only in the next step. Without that step's worth to spare, a stream would have gaps.
  const needed = Math.ceil(birthsWithin(highest(lifeSec) + STEP_SEC)) + 1;
  return { capacity: Math.min(Math.max(capacity, needed), LIMITS.capacity), emitter };
}
