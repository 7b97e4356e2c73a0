import type { Stopwatch } from '#shared/engine/stopwatch';
import type { SystemTime } from './readings';

/** Browsers round their clocks to about 0.1 ms, so a figure means something only as a mean of many. */
const KEPT = { step: 120, draw: 8 } as const;
type Work = keyof typeof KEPT;
/** No system has an empty id. */
const BLANK = '';

/** Keeps the mean of each system's latest steps and draws. */
export class SystemTimer {
  private readonly recent = new Map<string, number[]>();

  constructor(readonly stopwatch: Stopwatch) {}

  readonly timeStep = (id: string, step: () => void): void => this.stopwatch.time(`step ${id}`, step);

  /** Draws each system alone, and a blank picture, whose time is taken off. */
  timeDraws(ids: readonly string[], drawOnly: (id: string) => void): void {
    // The first draw on a target pays for its memory.
    drawOnly(BLANK);
    for (const id of [BLANK, ...ids]) this.stopwatch.time(`draw ${id}`, () => drawOnly(id));
  }

  async collect(): Promise<void> {
    for (const { label, ms } of await this.stopwatch.laps()) {
      const kept = KEPT[label.startsWith('step') ? 'step' : 'draw'];
      this.recent.set(label, [...(this.recent.get(label) ?? []), ms].slice(-kept));
    }
  }

  timeOf(id: string): SystemTime {
    const drawMs = this.mean('draw', id);
    return {
      stepMs: this.mean('step', id),
      drawMs: drawMs === undefined ? undefined : Math.max(drawMs - (this.mean('draw', BLANK) ?? 0), 0),
    };
  }

  private mean(work: Work, id: string): number | undefined {
    const laps = this.recent.get(`${work} ${id}`);
    return laps && laps.reduce((sum, ms) => sum + ms, 0) / laps.length;
  }
}
