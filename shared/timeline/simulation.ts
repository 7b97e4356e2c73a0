import type { EffectProgram, StageProgram, SystemProgram } from '../compiler/program';
import { knobsOfPlan } from '../compiler/plan-inputs';
import type { Images } from '../engine/images';
import { knobsOfEmitter } from '../engine/live-knobs';
import type { StepInputName } from '../ir/types';
import { own } from '../lookup';
import { keysOfKnob } from '../ramps/keyed';

const FRAME_INPUTS: readonly StepInputName[] = ['frameSize', 'cellStart', 'clipStart', 'clipCount'];

const readsFrames = ({ values }: StageProgram): boolean =>
  values.loads.some(({ source }) => source.kind === 'stepInput' && FRAME_INPUTS.includes(source.name));

/** The stages that store something. The others run while drawing. */
const steppingStages = ({ stages: { spawn, update, event, neighbours } }: SystemProgram): StageProgram[] =>
  [spawn, update, event, neighbours].filter((stage) => stage !== undefined);

export const stepsReadImages = (system: SystemProgram): boolean =>
  system.masks.length > 0 || steppingStages(system).some(readsFrames);

/** The knobs that some stored state depends on. */
function steppingKnobs({ systems }: EffectProgram): string[] {
  const names = systems.flatMap((system) => [
    ...knobsOfEmitter(system.emitter),
    ...steppingStages(system).flatMap(({ values }) => knobsOfPlan(values)),
  ]);
  return [...new Set(names)].sort();
}

/**
 * All of an effect that its particles' stored state depends on, as plain data. Where two are deeply equal,
 * the effects pass through the same states, however differently they look.
 */
export function simulationOf(program: EffectProgram, images: Images): unknown {
  const { stepRate, knobs } = program;
  const systems = program.systems.map((system) => {
    const { id, capacity, layout, emitter, parent, masks, texture, frames } = system;
    const stages = steppingStages(system);
    const pictures = stepsReadImages(system) ? [masks, texture, frames, [...images]] : [];
    return {
      id,
      capacity,
      layout,
      emitter,
      parent: program.systems[parent?.index ?? -1]?.id,
      stages,
      pictures,
    };
  });
  return {
    stepRate,
    knobs: steppingKnobs(program).map((name) => [
      name,
      own(knobs, name)?.value,
      keysOfKnob(own(knobs, name)),
    ]),
    systems: systems.sort((a, b) => (a.id < b.id ? -1 : 1)),
  };
}
