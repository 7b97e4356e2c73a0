import { Player } from '#shared/engine/player';
import { effectOf, flow, force, node, programOf, randomLife, spray, system } from '../support/effects';
import { demand } from './measure';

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

/** Long enough for several compactions to fall in each sample. */
export const STEPS = 120;

export const stepping = (backend, player) => async () => {
  player.advance(STEPS);
  await backend.finished();
};

/** A settled fountain looks the same after any number of steps, but its births tell how many it took. */
export function demandSteps(born, alive, steps) {
  const taken = born / (alive / MEAN_LIFE_SEC) / DT - SETTLING_STEPS;
  demand(Math.abs(taken - steps) < 0.5, `a side took ${taken} steps, not ${steps}`);
}

/** The closed form of `steps` steps from rest. */
export function fallSpeed(steps) {
  const damping = Math.exp(-DRAG * DT);
  return (GRAVITY * DT * damping * (1 - damping ** steps)) / (1 - damping);
}

/** The sum of those speeds, over as many steps. */
export function fallPx(steps) {
  const damping = Math.exp(-DRAG * DT);
  return (DT * damping * (GRAVITY * DT * steps - fallSpeed(steps))) / (1 - damping);
}
