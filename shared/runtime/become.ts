import { accessTo } from '../engine/pool-access';
import { InputError } from '../input-error';
import { own } from '../lookup';
import type { Effect } from './effect';
import type { Instance } from './instance';
import { fixForKnob } from './params';

/**
 * Has an instance go on as another loaded effect. Systems of the same id keep their particles, and knobs that
 * still fit keep their values. It stands apart so that a game which only plays does not download migration.
 */
export async function become(instance: Instance<object>, effect: Effect<object>): Promise<void> {
  if (effect.stage !== instance.effect.stage)
    throw new InputError('That effect was loaded by another runtime.');
  const { program } = effect.prepared;
  const access = accessTo(effect.stage.backend);
  const makers = await Promise.all(program.systems.map(async (system) => access.prepare(system)));
  if (instance.isDestroyed) return;
  const fitting = Object.entries(instance.playback.overrides).filter(([name, value]) => {
    const knob = own(program.knobs, name);
    return knob && !fixForKnob(knob, value);
  });
  instance.playback.become({ ...effect.prepared, makers }, Object.fromEntries(fitting));
  instance.belongTo(effect);
}
