import type { Quality } from './governor';

/** What one frame cost: script and the GPU's own time, without any wait. */
export interface FrameCost {
  readonly workMs: number;
  /** The part of that which went to stepping the particles. */
  readonly simulationMs: number;
}

/** Runs a part of a frame's work, and counts it as one of the two. */
export type Timed = (part: 'simulation' | 'drawing', work: () => void) => void;

export const UNTIMED: Timed = (_, work) => work();

/** All are measured. The first three are means over the last half second, and 0 while nothing plays. */
export interface StageFigures extends Quality {
  readonly framesPerSec: number;
  readonly frameMs: number;
  readonly simulationMs: number;
  /** The living particles, as the back end counts them. */
  readonly drawn: number;
  /** How many the stage asks of the world, if the world has a count. */
  readonly budgetCount: number | undefined;
  /** Since the last cut. */
  readonly steps: number;
  readonly isMorphing: boolean;
  readonly sizePx: readonly [width: number, height: number];
}

export type Pace = Pick<StageFigures, 'framesPerSec' | 'frameMs' | 'simulationMs'>;

export const AT_REST: Pace = { framesPerSec: 0, frameMs: 0, simulationMs: 0 };

const WINDOW_MS = 500;

const meanOf = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / Math.max(values.length, 1);

/** Sums frames up, twice a second. */
export class PaceMeter {
  private startMs: number | undefined;
  private frames = 0;
  private costs: FrameCost[] = [];

  /** A GPU tells its time late, so a frame brings the costs of those that have ended since the last. */
  note(nowMs: number, costs: readonly FrameCost[]): Pace | undefined {
    if (this.startMs === undefined) this.startMs = nowMs;
    else this.frames++;
    this.costs.push(...costs);
    if (nowMs - this.startMs < WINDOW_MS || this.costs.length === 0) return undefined;
    const pace = {
      framesPerSec: (1000 * this.frames) / (nowMs - this.startMs),
      frameMs: meanOf(this.costs.map(({ workMs }) => workMs)),
      simulationMs: meanOf(this.costs.map(({ simulationMs }) => simulationMs)),
    };
    this.forget();
    this.startMs = nowMs;
    return pace;
  }

  forget(): void {
    this.startMs = undefined;
    this.frames = 0;
    this.costs = [];
  }
}
