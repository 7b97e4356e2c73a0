import { clamp } from '../clamp';

/** A machine that is slower than this plays in slow motion: catching up would make its next frame slower still. */
const LONGEST_FRAME_SEC = 1 / 15;

/** Tells how much time each of the display's frames stands for. */
export class FrameClock {
  private lastMs: number | undefined;

  /** Seconds since the last frame, and none for the first. */
  tick(nowMs: number): number {
    const elapsedSec = (nowMs - (this.lastMs ?? nowMs)) / 1000;
    this.lastMs = nowMs;
    return clamp(elapsedSec, 0, LONGEST_FRAME_SEC);
  }

  /** The time until the next frame is not owed. */
  stop(): void {
    this.lastMs = undefined;
  }
}
