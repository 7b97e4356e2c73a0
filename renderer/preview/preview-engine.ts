import type { EffectProgram } from '#shared/compiler/program';
import type { Rgba, Vec2 } from '#shared/document/values';
import type { Images } from '#shared/engine/images';
import type { SystemCounts } from '#shared/engine/running-system';
import type { Hand } from '#shared/timeline/hand';
import type { Conditions } from '#shared/timeline/scrubber';
import type { TiledBackdrop } from './backdrop/tiled-backdrop';
import type { Readings, Wanted } from './inspect/readings';

/** By system id. */
export type Counts = Readonly<Record<string, SystemCounts>>;

/** What the artist has arranged around the effect. None of it is saved. */
export interface Scene extends Conditions {
  readonly sizeDevicePx: Vec2;
  readonly centerWorldPx: Vec2;
  readonly devicePxPerWorldPx: number;
  readonly background: Rgba;
  /** In place of the background. */
  readonly backdrop: TiledBackdrop | undefined;
  readonly wanted: Wanted;
  /** For an effect with pointer nodes. */
  readonly hand?: Hand;
  /** They still step, so that their children live on. */
  readonly hiddenSystems: readonly string[];
}

export interface FrameRequest {
  readonly scene: Scene;
  /** The origin arrives at once, leaving no births along the way. */
  readonly jump: boolean;
  readonly steps: number;
  /** How far, in steps, the picture is behind the newest state. */
  readonly lag: number;
}

export interface SeekRequest {
  readonly scene: Scene;
  readonly step: number;
  readonly keepsCheckpoints: boolean;
}

export interface FrameReport {
  readonly stepCount: number;
  readonly emissionOver: boolean;
  readonly readings?: Readings;
}

/** What simulates and draws the preview. Plain data goes in and promises come out, so it can live in a worker. */
export interface PreviewEngine {
  /** It may change with any frame. */
  readonly adapterName: string;
  /** Settles when the engine can no longer be used. */
  readonly lost: Promise<unknown>;
  /** Starts playing a program, or swaps it in under the living particles. */
  show(program: EffectProgram, images: Images): Promise<void>;
  /** Forgets the effect, so that the next `show` starts afresh. */
  clear(): void;
  /** Works towards a step for a short while, draws nothing, and gives the step that it has reached. */
  seek(request: SeekRequest): Promise<number>;
  /** Resolves once the frame is finished, not when it is queued. */
  render(frame: FrameRequest): Promise<FrameReport>;
  readCounts(): Promise<Counts>;
  destroy(): void;
}
