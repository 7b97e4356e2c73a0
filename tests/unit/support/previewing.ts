import { onTestFinished } from 'vitest';
import { Player } from '#shared/engine/player';
import { probeSystem } from '../../../renderer/preview/gizmos/probed-system';
import { programOf } from '../../support/effects';
import { newCpuBackend } from './cpu';

export const cpu = newCpuBackend();

/** Plays an effect, and gives its first system's particles beside what the preview would draw its gizmos from. */
export async function preview(
  effect,
  steps = 1,
  { originWorldPx = [0, 0], images = new Map(), heldKnobs = [] } = {},
) {
  const player = await Player.create(cpu, programOf(effect), images);
  onTestFinished(() => player.destroy());
  player.jumpTo(originWorldPx);
  player.advance(steps);
  const [system] = effect.systems;
  const { at, from, step } = player.emitterPlaces()[system.id];
  const { knobs } = player.programNow;
  const instant = { knobs, step, stepRate: 60, seed: 1, emitter: at, previousEmitter: from };
  const particles = (await player.readParticles())[system.id];
  const pairs = (...names) => {
    const [xs, ys] = names.map((name) => particles.quantity(name));
    return [...xs].map((x, index) => [x, ys[index]]);
  };
  return {
    player,
    setup: { effect, system, images, instant, keyTimeSec: () => steps / 60, originWorldPx, heldKnobs },
    ...probeSystem(effect, system),
    places: pairs('x', 'y'),
    velocities: pairs('vx', 'vy'),
  };
}
