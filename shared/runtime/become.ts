import type { PreparedEffect } from '../engine/playback';
import { accessTo } from '../engine/pool-access';
import { carryOn } from '../engine/progress';
import { InputError } from '../input-error';
import { own } from '../lookup';
import type { Effect } from './effect';
import type { GamePlayback } from './game-playback';
import type { Instance } from './instance';
import type { AnyKnobs } from './knob-values';
import { fixForKnob } from './params';

/** The effect's makers must take over pools. Systems of the same id keep their particles. */
export function goOnAs(playback: GamePlayback, effect: PreparedEffect, overrides: AnyKnobs): void {
  playback.cutShort?.();
  const running = playback.systems;
  const kept = effect.program.systems.map(({ id }) => running.find((system) => system.program.id === id));
  carryOn(playback, effect, kept);
  for (const system of running) if (!kept.includes(system)) system.pool.destroy();
  if (!playback.isWarm) playback.forecasts.clear();
  playback.bursts = playback.bursts.filter(({ systemId }) =>
    kept.some((system) => system?.program.id === systemId && !system.program.parent),
  );
  playback.setOverrides(overrides, {});
}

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
  goOnAs(instance.playback, { ...effect.prepared, makers }, Object.fromEntries(fitting));
  instance.belongTo(effect);
}
