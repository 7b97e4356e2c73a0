/** How far a morph has come at one instant. */
export interface Phase {
  /** Below zero in a picture that lags behind the switch. */
  readonly sinceSec: number;
  /** Of the new look, from 0 to 1. */
  readonly share: number;
  /** The natural frequency of the spring to home, in radians a second. */
  readonly springRate: number;
  readonly stepSec: number;
}

/** The spring's peak, in radians a morph. It leaves about a hundredth of the way to the effect's own forces. */
const SPRING_RADIANS = 12;

/** Counts a morph's steps, and never sums time. A later morph may change their size. */
export class MorphClock {
  private steps = 0;
  private earlierSec = 0;
  private readonly lengthSec: number;

  constructor(
    seconds: number,
    private stepRate: number,
  ) {
    this.lengthSec = Math.max(Math.round(seconds * stepRate), 1) / stepRate;
  }

  get isOver(): boolean {
    return this.at(0).sinceSec >= this.lengthSec;
  }

  tick(): void {
    this.steps++;
  }

  useStepRate(stepRate: number): void {
    if (stepRate === this.stepRate) return;
    this.earlierSec = this.at(0).sinceSec;
    this.steps = 0;
    this.stepRate = stepRate;
  }

  /** `lag` steps before the end of the last step. */
  at(lag: number): Phase {
    const sinceSec = this.earlierSec + (this.steps - lag) / this.stepRate;
    const along = Math.min(Math.max(sinceSec / this.lengthSec, 0), 1);
    return {
      sinceSec,
      share: along * along * (3 - 2 * along),
      springRate: (SPRING_RADIANS / this.lengthSec) * 4 * along * (1 - along),
      stepSec: 1 / this.stepRate,
    };
  }
}

export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;
