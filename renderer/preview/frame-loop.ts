import type { EffectProgram } from '#shared/compiler/program';
import { DEFAULT_STEP_RATE } from '#shared/document/settings';
import type { Images } from '#shared/engine/player';
import { StepClock } from '#shared/engine/step-clock';
import type { Readings } from './inspect/readings';
import type { Counts, FrameReport, PreviewEngine, Scene } from './preview-engine';

export interface Figures {
  readonly timeSec: number;
  /** From the start of a frame until the engine has finished it. */
  readonly frameMs: number;
  readonly counts: Counts;
}

export interface FrameLoopOwner {
  scene(): Scene;
  isPlaying(): boolean;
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

/** Decides when the engine renders: one frame at a time, and none while paused unless something changed. */
export class FrameLoop {
  private readonly clock = new StepClock();
  private stepRate = DEFAULT_STEP_RATE;
  private stopped = false;
  private frameUnderWay = false;
  private redrawWanted = false;
  private restartWanted = false;
  private stepsWanted = 0;
  /** When the previous frame began, if it was playing. */
  private playedAtMs: number | undefined;
  private lag = 0;

  private frameMs = 0;
  private lastReport: FrameReport = { stepCount: 0, emissionOver: false };
  private figuresUnderWay = false;
  private figuresAtMs = 0;
  /** Tells one playing of the effect from the next, so that late counts are not taken for the new one's. */
  private take = 0;
  private endedAtStep: number | undefined;

  constructor(
    private readonly engine: PreviewEngine,
    private readonly owner: FrameLoopOwner,
  ) {}

  async show(program: EffectProgram, images: Images): Promise<void> {
    await this.engine.show(program, images);
    this.stepRate = program.stepRate;
    this.redraw();
  }

  clear(): void {
    this.engine.clear();
    this.restart();
  }

  restart(): void {
    this.take++;
    this.endedAtStep = undefined;
    this.restartWanted = true;
    this.stepsWanted = 0;
    this.clock.reset();
    this.redraw();
  }

  step(): void {
    this.stepsWanted++;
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
    this.engine.destroy();
  }

  private async runFrame(nowMs: number): Promise<void> {
    if (this.stopped) return;
    try {
      await this.render(nowMs);
    } catch (error) {
      if (!this.stopped) this.owner.onFailure(error);
      return;
    } finally {
      this.frameUnderWay = false;
    }
    const playing = this.owner.isPlaying();
    if (!playing) this.playedAtMs = undefined;
    if (!playing || nowMs - this.figuresAtMs >= FIGURES_INTERVAL_MS) void this.updateFigures();
    if (playing && this.replayIsDue()) this.restart();
    if (playing || this.redrawWanted) this.redraw();
  }

  private async render(nowMs: number): Promise<void> {
    const playing = this.owner.isPlaying();
    const elapsedSec = (nowMs - (this.playedAtMs ?? nowMs)) / 1000;
    const steps = this.stepsWanted + (playing ? this.clock.stepsOwed(elapsedSec, this.stepRate) : 0);
    const restart = this.restartWanted;
    this.playedAtMs = playing ? nowMs : undefined;
    this.lag = playing ? this.clock.lag : steps > 0 ? 0 : this.lag;
    this.redrawWanted = this.restartWanted = false;
    this.stepsWanted = 0;

    const startMs = performance.now();
    this.lastReport = await this.engine.render({
      scene: this.owner.scene(),
      restart,
      jump: !playing,
      steps,
      lag: this.lag,
    });
    if (this.lastReport.readings && !this.stopped) this.owner.onReadings?.(this.lastReport.readings);
    this.frameMs += (performance.now() - startMs - this.frameMs) * FRAME_MS_SMOOTHING;
  }

  private replayIsDue(): boolean {
    if (!this.lastReport.emissionOver) this.endedAtStep = undefined;
    return this.lastReport.stepCount - (this.endedAtStep ?? Infinity) >= REPLAY_DELAY_SEC * this.stepRate;
  }

  /** Runs beside the frames, which never wait for it. */
  private async updateFigures(): Promise<void> {
    if (this.figuresUnderWay || this.stopped) return;
    this.figuresUnderWay = true;
    this.figuresAtMs = performance.now();
    const { lastReport: report, take, restartWanted } = this;
    // A read fails when its buffers are replaced or the device is lost; a newer frame then brings a newer read.
    const counts = await this.engine.readCounts().catch(() => undefined);
    this.figuresUnderWay = false;
    if (counts && take === this.take && !restartWanted && !this.stopped) {
      this.owner.onFigures({ timeSec: report.stepCount / this.stepRate, frameMs: this.frameMs, counts });
      const ended = report.emissionOver && Object.values(counts).every(({ alive }) => alive === 0);
      this.endedAtStep = ended ? (this.endedAtStep ?? report.stepCount) : undefined;
    }
    if (!this.owner.isPlaying() && report !== this.lastReport) await this.updateFigures();
  }
}
