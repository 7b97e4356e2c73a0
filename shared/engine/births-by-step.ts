import type { EffectProgram, EmitterProgram } from '../compiler/program';
import { useAllExtensions } from './all-extensions';
import { Emitter, type Travel } from './emitter';
import { LiveKnobs } from './live-knobs';

const STILL: Travel = { from: [0, 0], to: [0, 0] };

/** What an emitter's clock gives in each of its first steps, with its knobs following their keys. */
export function birthsByStep(program: EmitterProgram, effect: EffectProgram, steps: number): number[] {
  useAllExtensions();
  const knobs = new LiveKnobs(effect);
  const emitter = new Emitter(knobs.emitterIn(0, program), effect, 0);
  return Array.from({ length: steps }, (_, index) => {
    emitter.beginStep(index + 1, knobs.emitterIn(index + 1, program));
    return emitter.births(emitter.travelWith(STILL)).count;
  });
}
