import type { EffectProgram } from '../compiler/program';
import type { Backend } from '../engine/backend';
import type { Images } from '../engine/images';
import { Player } from '../engine/player';
import type { PlayOptions } from '../engine/running-system';

/** All that is needed to play an effect again and again with the same result. */
export interface Reel {
  readonly backend: Backend;
  readonly program: EffectProgram;
  readonly images: Images;
  readonly options: PlayOptions;
}

export async function playing<T>(reel: Reel, use: (player: Player) => Promise<T>): Promise<T> {
  const player = await Player.create(reel.backend, reel.program, reel.images, reel.options);
  try {
    return await use(player);
  } finally {
    player.destroy();
  }
}

/** Plays on to a time in steps, which need not be whole, and gives the lag to draw it with. */
export async function seek(player: Player, timeSteps: number): Promise<number> {
  const step = Math.ceil(timeSteps - 1e-6);
  await player.advanceTo(step);
  return Math.max(step - timeSteps, 0);
}
