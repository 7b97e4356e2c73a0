import type { BackendChoice, StageEngine } from './engine-api';

const MOST_LOSSES = 3;
const LOSS_WINDOW_MS = 30_000;

export interface EngineOwner<Picture> {
  open(backend: BackendChoice): Promise<StageEngine<Picture>>;
  nowMs(): number;
  /** `engine` is another, or none. */
  onChange(): void;
  onGivingUp(cause: unknown): void;
}

/** Keeps one engine open. A lost one is replaced, by the CPU's if that goes on happening. */
export class EngineKeeper<Picture> {
  engine: StageEngine<Picture> | undefined;
  private lossTimesMs: number[] = [];
  private isDestroyed = false;

  constructor(
    private readonly owner: EngineOwner<Picture>,
    private backend: BackendChoice,
  ) {
    void this.open();
  }

  /** Does nothing for an engine that has been replaced already. */
  lose(engine: StageEngine<Picture>, cause: unknown): void {
    if (engine !== this.engine) return;
    this.close();
    this.owner.onChange();
    const nowMs = this.owner.nowMs();
    this.lossTimesMs = [...this.lossTimesMs.filter((atMs) => nowMs - atMs < LOSS_WINDOW_MS), nowMs];
    if (this.lossTimesMs.length < MOST_LOSSES) void this.open();
    else this.giveUpBackend(cause);
  }

  destroy(): void {
    this.isDestroyed = true;
    this.close();
  }

  private close(): void {
    this.engine?.destroy();
    this.engine = undefined;
  }

  private async open(): Promise<void> {
    let engine: StageEngine<Picture>;
    try {
      engine = await this.owner.open(this.backend);
    } catch (error) {
      return this.giveUpBackend(error);
    }
    if (this.isDestroyed) return engine.destroy();
    this.engine = engine;
    const lose = (cause: unknown): void =>
      this.lose(engine, cause ?? new Error('The graphics device was lost.'));
    engine.untilLost().then(lose, lose);
    this.owner.onChange();
  }

  private giveUpBackend(cause: unknown): void {
    if (this.isDestroyed) return;
    if (this.backend === 'cpu') return this.owner.onGivingUp(cause);
    this.backend = 'cpu';
    this.lossTimesMs = [];
    void this.open();
  }
}
