import type { RgbaImage } from '../image';
import { present } from '../lookup';
import { countIn, type Drive, trailsSecOf } from './controls';
import { cueOf } from './cue';
import type { BackendChoice, FrameReport, StageEngine } from './engine-api';
import { EngineKeeper } from './engine-keeper';
import { AT_REST, PaceMeter, type StageFigures } from './figures';
import { FrameClock } from './frame-clock';
import { type Gesture, GestureQueue } from './gestures';
import { FULL_QUALITY, Governor, type Quality } from './governor';
import { Prompter } from './prompter';
import { bufferSizePx, countShareOf, type Screen } from './screen';
import { checkedSetup, type LooseSetup } from './setup';
import type { Motion } from './show';
import { firstState, type StageState } from './stage-state';
import { Tour } from './tour';
import type { World } from './world';

/** The place where a stage is shown: a page, or a test's stand-in for one. */
export interface Venue<Picture> {
  readonly reducesMotion: boolean;
  /** Undefined while nobody can see it. */
  screen(): Screen | undefined;
  nowMs(): number;
  requestFrame(onFrame: (nowMs: number) => void): void;
  show(picture: Picture, screen: Screen): void;
  openEngine(backend: BackendChoice): Promise<StageEngine<Picture>>;
  drawText(text: string): Promise<RgbaImage>;
  describe(error: unknown): string;
  onChange(state: StageState): void;
}

interface Waiter {
  readonly outlastsMorph: boolean;
  resolve(): void;
}

/** The stage's loop: it decides when there is a frame and what is in it. A stage at rest asks for none. */
export class Director<Picture> {
  state: StageState;
  private readonly keeper: EngineKeeper<Picture>;
  private prompter: Prompter | undefined;
  private readonly clock = new FrameClock();
  private readonly governor = new Governor();
  private readonly meter = new PaceMeter();
  private readonly tour = new Tour();
  private readonly gestures = new GestureQueue();
  private driven: Drive | undefined;
  private stepsAsked = 0;
  private openings = 0;
  private qualityHolds = 0;
  private waiters: Waiter[] = [];
  /** From asking for a frame until it is shown. */
  private hasFrameUnderWay = false;
  private needsFrame = false;
  private isDestroyed = false;

  constructor(
    private readonly venue: Venue<Picture>,
    readonly worlds: readonly World[],
    setup: LooseSetup = {},
    backend: BackendChoice = 'auto',
  ) {
    this.state = firstState(checkedSetup(setup, worlds), venue.reducesMotion);
    this.keeper = new EngineKeeper(
      {
        open: (choice) => venue.openEngine(choice),
        nowMs: () => venue.nowMs(),
        onChange: () => this.meetEngine(),
        onGivingUp: (cause) => {
          this.update({ status: 'stopped', failure: venue.describe(cause) });
          this.releaseWaiters();
        },
      },
      backend,
    );
  }

  get world(): World {
    return present(
      this.worlds.find(({ id }) => id === this.state.setup.world),
      'a world',
    );
  }

  /** A whole set-up. It is clamped as a link is. */
  apply(setup: LooseSetup): void {
    this.tour.linger();
    this.update({ setup: checkedSetup(setup, this.worlds) });
    if (!this.state.setup.isAdaptive) this.governor.reset();
    this.wake();
  }

  /** As `apply`, but from the first step, so that a link gives its picture whatever played before. */
  open(setup: LooseSetup): void {
    this.openings++;
    this.stepsAsked = 0;
    this.gestures.take();
    this.apply(setup);
  }

  pause(): void {
    this.update({ isPaused: true });
    this.wake();
  }

  play(): void {
    this.stepsAsked = 0;
    this.update({ isPaused: false });
    this.wake();
  }

  /** Pauses, and takes exactly this many steps. */
  step(steps = 1): void {
    this.stepsAsked += steps;
    this.pause();
  }

  setTouring(isTouring: boolean): void {
    this.tour.linger();
    this.update({ isTouring });
  }

  /** Never a part of the set-up, and so never of a link. */
  drive(drive: Drive | undefined): void {
    this.driven = drive;
  }

  point(gesture: Gesture): void {
    if (gesture === 'press') this.tour.linger();
    this.gestures.add(gesture);
  }

  /** To be called when `Venue.screen` may have changed. */
  noteScreen(): void {
    // A browser holds a hidden page's frame back, so the loop may never see that it was hidden.
    if (!this.venue.screen()) this.rest();
    this.wake();
  }

  /** Settles once all that was asked so far is on the screen, or never can be. */
  untilShown(outlastsMorph = false): Promise<void> {
    if (this.isDestroyed || this.state.status === 'stopped') return Promise.resolve();
    this.wake();
    return new Promise((resolve) => this.waiters.push({ outlastsMorph, resolve }));
  }

  /** For an export: gives back all that the governor took, and keeps it away until `work` has ended. */
  async atFullQuality<Result>(work: () => Promise<Result>): Promise<Result> {
    const lacksParticles = this.quality.budget < 1;
    this.qualityHolds++;
    try {
      await this.untilShown(lacksParticles);
      return await work();
    } finally {
      this.qualityHolds--;
      this.governor.forget();
    }
  }

  destroy(): void {
    this.isDestroyed = true;
    this.keeper.destroy();
    this.releaseWaiters();
  }

  private get isGoverned(): boolean {
    return this.state.setup.isAdaptive && this.qualityHolds === 0;
  }

  private get quality(): Quality {
    return this.isGoverned ? this.governor.quality : FULL_QUALITY;
  }

  private get motion(): Motion {
    return !this.state.isPaused ? 'playing' : this.venue.reducesMotion ? 'still' : 'paused';
  }

  private update(change: Partial<StageState>): void {
    if (this.isDestroyed) return;
    this.state = { ...this.state, ...change };
    this.venue.onChange(this.state);
  }

  private updateFigures(change: Partial<StageFigures>): void {
    this.update({ figures: { ...this.state.figures, ...change } });
  }

  private meetEngine(): void {
    const { engine } = this.keeper;
    const prompter: Prompter | undefined =
      engine &&
      new Prompter(engine, {
        drawText: (text) => this.venue.drawText(text),
        onTaken: (fault) => {
          if (prompter !== this.prompter || this.isDestroyed) return;
          const failure = fault === undefined ? undefined : this.venue.describe(fault);
          if (failure !== this.state.failure) this.update({ failure });
          this.wake();
        },
      });
    this.prompter = prompter;
    this.rest();
    this.update({ status: 'starting' });
    this.wake();
  }

  private wake(): void {
    this.needsFrame = true;
    if (this.hasFrameUnderWay || !this.keeper.engine || !this.venue.screen()) return;
    this.hasFrameUnderWay = true;
    this.venue.requestFrame((nowMs) => {
      const { engine } = this.keeper;
      this.needsFrame = false;
      void this.makeFrame(nowMs)
        .catch((error: unknown) => engine && this.keeper.lose(engine, error))
        .finally(() => {
          this.hasFrameUnderWay = false;
          if (this.needsFrame) this.wake();
        });
    });
  }

  /** The gap that follows is owed to no world, and says nothing of the machine. */
  private rest(): void {
    for (const each of [this.governor, this.meter]) each.forget();
    this.clock.stop();
    this.tour.linger();
  }

  private async makeFrame(nowMs: number): Promise<void> {
    const { prompter, world, quality, motion } = this;
    const { setup, isPaused } = this.state;
    const [engine, screen] = [this.keeper.engine, this.venue.screen()];
    if (!engine || !prompter || !screen) return this.rest();
    const cue = cueOf(world, setup, countShareOf(screen) * quality.budget, this.openings);
    prompter.offer(cue, motion);
    // The old world plays on while a new one is compiled. A step, though, belongs to the new.
    if (prompter.isBusy && (isPaused || !prompter.hasBegun)) return this.rest();
    if (!prompter.hasBegun) return this.releaseWaiters();

    const served = prompter.isBusy ? [] : [...this.waiters];
    const sizePx = bufferSizePx(screen, quality.resolution);
    const advance = isPaused ? { steps: this.stepsAsked } : { seconds: this.clock.tick(nowMs) * setup.speed };
    this.stepsAsked = 0;
    const report = await engine.frame({
      advance,
      sizePx,
      gestures: this.gestures.take(),
      pointerMode: setup.pointerMode,
      drive: this.driven,
      trailsSec: trailsSecOf(world, setup),
    });
    if (engine !== this.keeper.engine) return;
    this.venue.show(report.picture, screen);
    const { adapterName, steps, isMorphing } = report;
    if (this.state.status !== 'running' || adapterName !== this.state.adapterName)
      this.update({ status: 'running', adapterName });

    const shown = { ...quality, sizePx, steps, isMorphing, budgetCount: countIn(world, cue.knobs) };
    if (isPaused) {
      this.rest();
      this.updateFigures({ ...shown, ...AT_REST, drawn: await engine.countAlive() });
    } else {
      const pace = this.meter.note(nowMs, report.costs);
      const publish = (drawn: number): void => this.updateFigures({ ...shown, ...pace, drawn });
      // No frame waits for the count. It fails only with the engine.
      if (pace) engine.countAlive().then(publish, () => {});
      this.playOn(nowMs, report);
    }
    this.releaseWaiters(served.filter(({ outlastsMorph }) => isPaused || !outlastsMorph || !isMorphing));
  }

  private playOn(nowMs: number, { costs }: FrameReport<Picture>): void {
    if (this.isGoverned) for (const { workMs } of costs) this.governor.note(nowMs, workMs);
    const next = this.state.isTouring && this.tour.next(nowMs, this.state.setup, this.worlds);
    if (next) this.update({ setup: next });
    this.needsFrame = true;
  }

  private releaseWaiters(served = this.waiters): void {
    this.waiters = this.waiters.filter((waiter) => !served.includes(waiter));
    for (const { resolve } of served) resolve();
  }
}
