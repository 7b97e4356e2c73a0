import { CpuBackend } from '#shared/engine/cpu/cpu-backend';
import { SoftwarePainter } from '#shared/engine/cpu/software-painter';
import { type Census, type CensusRequest, takeCensus } from '#shared/timeline/census';
import { connectToOwner } from '../workers/connect';
import { loadStartingCode } from '../workers/generated-code';
import type { CensusOwner, CensusWorker } from './census-protocol';

const PROGRESS_INTERVAL_MS = 250;
/** The graphs of a heavy effect end early, so that they do not hold a core for minutes. */
const MOST_WORK_MS = 15_000;

const owner = connectToOwner<CensusOwner>({
  take(request: CensusRequest): Promise<Census> {
    const startMs = performance.now();
    let toldAtMs = startMs;
    return takeCensus(new CpuBackend(loadStartingCode, new SoftwarePainter()), request, (soFar) => {
      const nowMs = performance.now();
      if (nowMs - toldAtMs >= PROGRESS_INTERVAL_MS) {
        toldAtMs = nowMs;
        void owner.onProgress(soFar());
      }
      return nowMs - startMs < MOST_WORK_MS;
    });
  },
} satisfies CensusWorker);
