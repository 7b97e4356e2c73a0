/** Shares of what the set-up asks for. */
export interface Quality {
  /** Of the particles. */
  readonly budget: number;
  /** Of each side of the picture. */
  readonly resolution: number;
}

export const FULL_QUALITY: Quality = { budget: 1, resolution: 1 };

const AIM_MS = 16.7;
const TOO_SLOW_MS = 22;
const CALM_MS = 15.6;
const DECIDES_EVERY_MS = 1000;
const CALM_FOR_MS = 3000;
const DEEPEST_CUT = 0.8;
const LEAST_BUDGET = 0.3;
const LEAST_RESOLUTION = 0.55;
/** A quarter of a cut, so that giving back cannot carry a calm frame past `TOO_SLOW_MS`. */
const GIFT = 1.05;
/** Of the average. It goes by time and not by frames, or a slow machine would be the slowest to be helped. */
const TIME_CONSTANT_MS = 300;

/** Trades particles, and then pixels, for frames. It has no clock of its own. */
export class Governor {
  quality = FULL_QUALITY;
  /** The exponential average of a frame's work, once there has been a frame. */
  averageMs: number | undefined;
  private lastFrameMs = 0;
  private decidedMs = 0;
  private calmSinceMs: number | undefined;

  /** `workMs` is what the frame took to make, without the wait for the display. */
  note(nowMs: number, workMs: number): void {
    if (this.averageMs === undefined) this.lastFrameMs = this.decidedMs = nowMs;
    const kept = Math.exp((this.lastFrameMs - nowMs) / TIME_CONSTANT_MS);
    const averageMs = workMs + ((this.averageMs ?? workMs) - workMs) * kept;
    this.averageMs = averageMs;
    this.lastFrameMs = nowMs;
    this.calmSinceMs = averageMs < CALM_MS ? (this.calmSinceMs ?? nowMs) : undefined;
    if (nowMs - this.decidedMs < DECIDES_EVERY_MS) return;
    this.decidedMs = nowMs;
    if (averageMs > TOO_SLOW_MS) this.cut(Math.max(AIM_MS / averageMs, DEEPEST_CUT));
    else if (nowMs - (this.calmSinceMs ?? nowMs) >= CALM_FOR_MS) this.giveBack();
  }

  /** After a gap in the frames, which is neither slow nor calm. The quality stays. */
  forget(): void {
    this.averageMs = this.calmSinceMs = undefined;
  }

  reset(): void {
    this.forget();
    this.quality = FULL_QUALITY;
  }

  /** The work follows the number of pixels, so a side takes the root of the factor. */
  private cut(factor: number): void {
    const { budget, resolution } = this.quality;
    this.quality =
      budget > LEAST_BUDGET
        ? { budget: Math.max(budget * factor, LEAST_BUDGET), resolution }
        : { budget, resolution: Math.max(resolution * Math.sqrt(factor), LEAST_RESOLUTION) };
  }

  /** What was taken last comes back first. */
  private giveBack(): void {
    const { budget, resolution } = this.quality;
    this.quality =
      resolution < 1
        ? { budget, resolution: Math.min(resolution * Math.sqrt(GIFT), 1) }
        : { budget: Math.min(budget * GIFT, 1), resolution };
  }
}
