import type { EffectProgram, EmitterProgram } from '../compiler/program';
import { Emitter, STILL } from './emitter';
import { useExtensions } from './extensions';
import { LiveKnobs } from './live-knobs';
import { keyedKnobs } from './optional/keyed-knobs';
import { paths } from './optional/paths';
import { writeScore } from './score';

/** What an emitter's clock gives in each of its first steps, with its knobs following their keys. */
export function birthsByStep(program: EmitterProgram, effect: EffectProgram, steps: number): number[] {
  // Not all of them: the compiler calls this, and must load where shaders cannot be imported.
  useExtensions(keyedKnobs, paths, { writeScore });
  const knobs = new LiveKnobs(effect);
  const emitter = new Emitter(knobs.emitterIn(0, program), effect, 0);
  return Array.from({ length: steps }, (_, index) => {
    emitter.beginStep(index + 1, knobs.emitterIn(index + 1, program));
    return emitter.births(emitter.travelWith(STILL)).count;
  });
}
