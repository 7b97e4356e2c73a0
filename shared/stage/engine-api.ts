import type { RuntimeOptions } from '../runtime';
import type { Cue } from './cue';
import type { FrameCost } from './figures';
import type { Beat, Motion } from './show';

export type BackendChoice = NonNullable<RuntimeOptions['backend']>;

export interface FrameReport<Picture> {
  readonly picture: Picture;
  /** Of the frames that have ended since the last report. */
  readonly costs: readonly FrameCost[];
  readonly steps: number;
  readonly isMorphing: boolean;
  readonly adapterName: string;
}

/** What simulates and draws the stage. Plain data goes in and promises come out, so it can live in a worker. */
export interface EngineCalls<Picture> {
  /** One at a time. Frames may be asked for meanwhile. */
  take(cue: Cue, motion: Motion): Promise<void>;
  frame(beat: Beat): Promise<FrameReport<Picture>>;
  countAlive(): Promise<number>;
  /** Settles when it can no longer be used. */
  untilLost(): Promise<void>;
}

export interface StageEngine<Picture> extends EngineCalls<Picture> {
  destroy(): void;
}
