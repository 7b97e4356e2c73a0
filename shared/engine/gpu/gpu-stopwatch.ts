import type { Lap, Stopwatch } from '../stopwatch';
import type { GpuBackend } from './gpu-backend';
import { type GpuContext, readBuffer } from './gpu-context';
import { TIMER } from './own-gpu-backend';

const MOST_STAMPS = 2048;
/** More than one piece of work ever opens, the passes of a glow included. */
const STAMPS_A_LAP = 128;
const WORDS_A_STAMP = 2;
const NS_PER_MS = 1e6;

/** Undefined if the adapter has no timer. */
export const openGpuStopwatch = ({ device, gpu }: GpuBackend): Stopwatch | undefined =>
  device.features.has(TIMER) ? new GpuStopwatch(gpu) : undefined;

/** Has the GPU stamp the start and the end of each pass, so that time spent waiting for the host is left out. */
class GpuStopwatch implements Stopwatch {
  private readonly querySet: GPUQuerySet;
  private readonly resolved: GPUBuffer;
  private readonly taken: { label: string; first: number; end: number }[] = [];
  private stamps = 0;

  constructor(private readonly gpu: GpuContext) {
    const usage = GPUBufferUsage.QUERY_RESOLVE | GPUBufferUsage.COPY_SRC;
    this.querySet = gpu.device.createQuerySet({ label: 'stopwatch', type: 'timestamp', count: MOST_STAMPS });
    this.resolved = gpu.createBuffer('stamps', MOST_STAMPS * WORDS_A_STAMP, usage);
  }

  /** Once its stamps run out, work goes untimed until the next `laps`. */
  time(label: string, work: () => void): void {
    if (this.stamps + STAMPS_A_LAP > MOST_STAMPS) return work();
    const { querySet, stamps: first } = this;
    const { recorder } = this.gpu;
    // Taking the encoder ends the open pass, so the work has passes of its own.
    recorder.encoder();
    recorder.stamps = () => ({
      querySet,
      beginningOfPassWriteIndex: this.stamps++,
      endOfPassWriteIndex: this.stamps++,
    });
    try {
      work();
    } finally {
      recorder.stamps = undefined;
      recorder.encoder();
    }
    this.taken.push({ label, first, end: this.stamps });
  }

  async laps(): Promise<Lap[]> {
    const { gpu, querySet, resolved, stamps } = this;
    const taken = this.taken.splice(0);
    this.stamps = 0;
    if (stamps === 0) return [];
    gpu.recorder.encoder().resolveQuerySet(querySet, 0, stamps, resolved, 0);
    const timesNs = new BigInt64Array(
      (await readBuffer(gpu, resolved, stamps * WORDS_A_STAMP)).integers.buffer,
    );
    return taken.map(({ label, first, end }) => {
      let ns = 0;
      // A GPU may reset its clock, which makes a pass end before it began.
      for (let at = first; at < end; at += 2)
        ns += Math.max(Number((timesNs[at + 1] ?? 0n) - (timesNs[at] ?? 0n)), 0);
      return { label, ms: ns / NS_PER_MS };
    });
  }

  destroy(): void {
    this.gpu.recorder.flush();
    this.querySet.destroy();
    this.resolved.destroy();
  }
}
