import { dequal } from 'dequal';
import type { EffectProgram } from '#shared/compiler/program';
import { DEFAULT_STEP_RATE } from '#shared/document/settings';
import type { Images } from '#shared/engine/images';
import { StepClock } from '#shared/engine/step-clock';
import { simulationOf } from '#shared/timeline/simulation';
import type { Readings } from './inspect/readings';
import type { Counts, FrameReport, PreviewEngine, Scene } from './preview-engine';

export interface Figures {
  readonly timeSec: number;
  /** From the start of a frame until the engine has finished it. */
  readonly frameMs: number;
  readonly counts: Counts;
}

export interface TimeRange {
  readonly startSec: number;
  readonly endSec: number;
}

export interface Pace {
  /** Seconds of the effect in a second of the display. */
  readonly speed: number;
  readonly loopRange: TimeRange | undefined;
}

export interface FrameLoopOwner {
  scene(): Scene;
  isPlaying(): boolean;
  pace(): Pace;
  /** `reachedSec` is how far a long seek has come, while there is one. */
  onPlayhead(timeSec: number, reachedSec?: number): void;
  onFigures(figures: Figures): void;
  /** With each frame. */
  onReadings?(readings: Readings): void;
  onFailure(error: unknown): void;
}

/** Often enough to follow, and seldom enough to read. */
const FIGURES_INTERVAL_MS = 200;
/** A breath between the end of an effect and its replay, so that the end can be seen. */
const REPLAY_DELAY_SEC = 0.3;
const FRAME_MS_SMOOTHING = 0.2;
/** A long seek says this often where it has got to. */
const SEEK_PROGRESS_MS = 400;

/** Decides when the engine seeks and renders: one frame at a time, and none while paused unless something changed. */
export class FrameLoop {
  private readonly clock = new StepClock();
  private stepRate = DEFAULT_STEP_RATE;
  private stopped = false;
  private frameUnderWay = false;
  private redrawWanted = false;
  /** Counts the programs given, so that one that was overtaken is dropped. */
  private shows = 0;
  /** Of the effect that the engine has, if it has one. */
  private simulation: unknown;

  /** The step that is shown, or will be once all that was asked for is done. */
  private playhead = 0;
  /** While there is one, the playhead is its target. */
  private seeking: { readonly keepsCheckpoints: boolean } | undefined;
  private stepsWanted = 0;
  /** When the previous frame began, if it was playing. */
  private playedAtMs: number | undefined;
  /** When the seek under way began, or last told of its progress. */
  private waitingSinceMs: number | undefined;
  private drawnScene: Scene | undefined;

  private frameMs = 0;
  private lastReport: FrameReport = { stepCount: 0, emissionOver: false };
  private figuresUnderWay = false;
  private figuresAtMs = 0;
  /** Changes with each seek, so that late counts are not taken for those of where it lands. */
  private take = 0;
  private endedAtStep: number | undefined;

  constructor(
    private readonly engine: PreviewEngine,
    private readonly owner: FrameLoopOwner,
  ) {}

  /** While paused, an edit that changes what the particles did is played again up to the same instant. */
  async show(program: EffectProgram, images: Images): Promise<void> {
    const show = ++this.shows;
    await this.engine.show(program, images);
    if (show !== this.shows) return;
    const [before, timeSec, rateBefore] = [this.simulation, this.playhead / this.stepRate, this.stepRate];
    this.simulation = simulationOf(program, images);
    this.stepRate = program.stepRate;
    const replays = !this.owner.isPlaying() && !dequal(before, this.simulation);
    if (replays || this.stepRate !== rateBefore) this.seek(timeSec, false);
    this.redraw();
  }

  clear(): void {
    this.shows++;
    this.simulation = undefined;
    this.engine.clear();
    this.seek(0);
  }

  /** It takes the place of any seek under way, and waits for an effect if there is none yet. */
  seek(timeSec: number, keepsCheckpoints = true): void {
    const step = Math.max(timeSec, 0) * this.stepRate;
    // Until the effect is here, its steps may be of any size.
    this.playhead = this.simulation ? Math.round(step) : step;
    this.seeking = { keepsCheckpoints };
    this.take++;
    this.endedAtStep = undefined;
    this.stepsWanted = 0;
    this.clock.reset();
    this.owner.onPlayhead(this.playhead / this.stepRate);
    this.redraw();
  }

  /** Forwards it plays on from what is shown, and backwards it seeks. */
  step(steps: number): void {
    if (steps < 0 || this.seeking || !this.simulation)
      return this.seek((this.playhead + steps) / this.stepRate);
    this.stepsWanted += steps;
    this.playhead += steps;
    this.owner.onPlayhead(this.playhead / this.stepRate);
    this.redraw();
  }

  redraw(): void {
    this.redrawWanted = true;
    if (this.frameUnderWay) return;
    this.frameUnderWay = true;
    requestAnimationFrame((nowMs) => void this.runFrame(nowMs));
  }

  stop(): void {
    this.stopped = true;
    this.shows++;
    this.engine.destroy();
  }

  private async runFrame(nowMs: number): Promise<void> {
    if (this.stopped) return;
    this.redrawWanted = false;
    try {
      if (await this.goOnSeeking(nowMs)) await this.render(nowMs);
    } catch (error) {
      if (!this.stopped) this.owner.onFailure(error);
      return;
    } finally {
      this.frameUnderWay = false;
    }
    if (this.stopped) return;
    // Empty frames would take the processor from the shaders that the first effect is waiting for.
    const playing = this.owner.isPlaying() && this.simulation !== undefined;
    if (!playing) this.playedAtMs = undefined;
    if (!playing || nowMs - this.figuresAtMs >= FIGURES_INTERVAL_MS) void this.updateFigures();
    if (playing && !this.seeking) this.startOverIfDue();
    if (playing || this.redrawWanted) this.redraw();
  }

  /** Gives a seek one slice of time, and says whether there is a picture worth drawing. */
  private async goOnSeeking(nowMs: number): Promise<boolean> {
    const { seeking, playhead } = this;
    if (!seeking || !this.simulation) return true;
    this.waitingSinceMs ??= nowMs;
    const reached = await this.engine.seek({ scene: this.owner.scene(), step: playhead, ...seeking });
    if (this.stopped) return false;
    if (reached === playhead && this.seeking === seeking) this.seeking = undefined;
    else this.redrawWanted = true;
    const isShort = reached !== playhead;
    if (isShort) this.playedAtMs = undefined;
    if (isShort && nowMs - this.waitingSinceMs < SEEK_PROGRESS_MS) return false;
    this.waitingSinceMs = undefined;
    this.owner.onPlayhead(this.playhead / this.stepRate, isShort ? reached / this.stepRate : undefined);
    // An instant on the way is drawn only if the last picture no longer fits the view.
    return !isShort || this.owner.scene() !== this.drawnScene;
  }

  private async render(nowMs: number): Promise<void> {
    const playing = this.owner.isPlaying() && !this.seeking;
    const played = playing ? this.stepsDue(nowMs) : 0;
    const steps = this.stepsWanted + played;
    this.playedAtMs = playing ? nowMs : undefined;
    if (!playing) this.clock.reset();
    this.stepsWanted = 0;
    if (played > 0 && this.simulation) this.owner.onPlayhead((this.playhead += played) / this.stepRate);

    const startMs = performance.now();
    this.drawnScene = this.owner.scene();
    const frame = { scene: this.drawnScene, jump: !playing, steps, lag: this.clock.lag };
    this.lastReport = await this.engine.render(frame);
    if (this.lastReport.readings && !this.stopped) this.owner.onReadings?.(this.lastReport.readings);
    this.frameMs += (performance.now() - startMs - this.frameMs) * FRAME_MS_SMOOTHING;
  }

  private stepsDue(nowMs: number): number {
    const { speed, loopRange } = this.owner.pace();
    const steps = this.clock.stepsOwed(((nowMs - (this.playedAtMs ?? nowMs)) / 1000) * speed, this.stepRate);
    return loopRange ? Math.min(steps, Math.max(this.stepsOf(loopRange).end - this.playhead, 0)) : steps;
  }

  private stepsOf({ startSec, endSec }: TimeRange): { start: number; end: number } {
    const start = Math.round(startSec * this.stepRate);
    return { start, end: Math.max(Math.round(endSec * this.stepRate), start + 1) };
  }

  private startOverIfDue(): void {
    const { loopRange } = this.owner.pace();
    if (loopRange) {
      const { start, end } = this.stepsOf(loopRange);
      if (this.playhead < start || this.playhead >= end) this.seek(loopRange.startSec);
      return;
    }
    if (!this.lastReport.emissionOver) this.endedAtStep = undefined;
    if (this.lastReport.stepCount - (this.endedAtStep ?? Infinity) >= REPLAY_DELAY_SEC * this.stepRate)
      this.seek(0);
  }

  /** Runs beside the frames, which never wait for it. */
  private async updateFigures(): Promise<void> {
    if (this.figuresUnderWay || this.stopped || this.seeking) return;
    this.figuresUnderWay = true;
    this.figuresAtMs = performance.now();
    const { lastReport: report, take } = this;
    // A read fails when its buffers are replaced or the device is lost; a newer frame then brings a newer read.
    const counts = await this.engine.readCounts().catch(() => undefined);
    this.figuresUnderWay = false;
    if (counts && take === this.take && !this.stopped) {
      this.owner.onFigures({ timeSec: report.stepCount / this.stepRate, frameMs: this.frameMs, counts });
      const ended = report.emissionOver && Object.values(counts).every(({ alive }) => alive === 0);
      this.endedAtStep = ended ? (this.endedAtStep ?? report.stepCount) : undefined;
    }
    if (!this.owner.isPlaying() && report !== this.lastReport) await this.updateFigures();
  }
}
