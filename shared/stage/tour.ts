import { type StageSetup, withWorld, type WorldChoice } from './setup';

export const TOUR_STAY_MS = 12_000;

/** Goes from world to world, for as long as nobody plays with the one that is shown. */
export class Tour {
  private arrivedMs: number | undefined;

  /** To be called in each frame. Gives the next stop when it is due. */
  next(nowMs: number, setup: StageSetup, worlds: readonly WorldChoice[]): StageSetup | undefined {
    this.arrivedMs ??= nowMs;
    if (nowMs - this.arrivedMs < TOUR_STAY_MS) return undefined;
    this.arrivedMs = nowMs;
    const next = worlds[(worlds.findIndex(({ id }) => id === setup.world) + 1) % worlds.length];
    return next && withWorld(setup, next.id);
  }

  /** The stay starts again with the next frame. */
  linger(): void {
    this.arrivedMs = undefined;
  }
}
