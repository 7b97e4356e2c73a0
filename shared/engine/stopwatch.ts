export interface Lap {
  readonly label: string;
  readonly ms: number;
}

/** Measures what a back end is asked to do, on the processor that does it. */
export interface Stopwatch {
  time(label: string, work: () => void): void;
  /** Those since the last call. */
  laps(): Promise<Lap[]>;
  destroy(): void;
}

/** For work that is done by the time it returns. */
export class WallStopwatch implements Stopwatch {
  private readonly taken: Lap[] = [];

  constructor(private readonly nowMs: () => number) {}

  time(label: string, work: () => void): void {
    const startMs = this.nowMs();
    work();
    this.taken.push({ label, ms: this.nowMs() - startMs });
  }

  laps(): Promise<Lap[]> {
    return Promise.resolve(this.taken.splice(0));
  }

  destroy(): void {}
}
