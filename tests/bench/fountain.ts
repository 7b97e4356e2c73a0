import { Player } from '#shared/engine/player';
import { effectOf, flow, force, node, programOf, randomLife, spray, system } from '../support/effects';

export const [GRAVITY, DRAG, DT] = [300, 0.5, 1 / 60];
/** By then the longest life has passed, so as many die as are born. */
export const SETTLING_STEPS = 200;
const MEAN_LIFE_SEC = 2;

export const falling = (gravity = GRAVITY) => ({
  ...spray(100),
  ...force('g', 'field.gravity', { g: [0, gravity] }),
  air: node('output.drag', { drag: DRAG }),
});

/** The effect of `step`: gravity and drag, lives of 1 to 3 s, and births that keep about `alive` alive. */
export const fountain = (alive, { capacity = Math.round(1.05 * alive), nodes = {} } = {}) =>
  effectOf(
    system(
      { ...randomLife(1, 3), ...falling(), ...nodes },
      { capacity, emitter: flow(alive / MEAN_LIFE_SEC) },
    ),
  );

export async function playSettled(backend, effect) {
  const player = await Player.create(backend, programOf(effect), new Map());
  await player.advanceTo(SETTLING_STEPS);
  await backend.finished();
  return player;
}

/** The closed form of `steps` steps from rest. */
export function fallSpeed(steps) {
  const damping = Math.exp(-DRAG * DT);
  return (GRAVITY * DT * damping * (1 - damping ** steps)) / (1 - damping);
}
