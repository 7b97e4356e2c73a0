import type { Lap, Stopwatch } from '../engine/stopwatch';

/**
 * For a GPU without a timer. Work counts from when the queue could start it until the queue reports it done,
 * which is a little more than it took. Nothing that is timed may wait for the display.
 */
export class QueueStopwatch implements Stopwatch {
  private readonly taken: Promise<Lap>[] = [];
  private idleMs = 0;

  constructor(
    /** Starts the work asked for so far, and settles when that is done. */
    private readonly finished: () => Promise<void>,
    private readonly nowMs: () => number,
  ) {}

  time(label: string, work: () => void): void {
    work();
    const submittedMs = this.nowMs();
    this.taken.push(
      this.finished().then(() => {
        const startMs = Math.max(submittedMs, this.idleMs);
        this.idleMs = this.nowMs();
        return { label, ms: this.idleMs - startMs };
      }),
    );
  }

  laps(): Promise<Lap[]> {
    return Promise.all(this.taken.splice(0));
  }

  destroy(): void {}
}
