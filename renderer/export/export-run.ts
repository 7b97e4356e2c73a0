import { computed, type Ref, shallowRef } from 'vue';
import type { PackReport, Progress } from '#shared/pack/job';
import { asSentence } from '#shared/pack/outline';
import { timeLeft } from '#shared/pack/time-left';
import { messageOf } from '../files/message-of';
import type { ExportOrder } from './bake-protocol';
import { type BakeSources, withBaker } from './baker';
import { hostFolder } from './host-folder';

export interface RunProgress extends Progress {
  readonly timeLeft?: string;
}

export interface ExportResult {
  readonly report: PackReport;
  readonly folder: string;
}

export interface ExportRun {
  /** Only while an export runs. */
  readonly progress: Ref<RunProgress | undefined>;
  readonly isRunning: Readonly<Ref<boolean>>;
  readonly result: Ref<ExportResult | undefined>;
  /** Why the last export did not finish. */
  readonly failure: Ref<string | undefined>;
  run(order: ExportOrder, folder: string, gather: () => Promise<BakeSources>): Promise<void>;
  cancel(): void;
  forget(): void;
}

/** One export at a time, in the background, and what came of it. */
export function useExportRun(): ExportRun {
  const progress = shallowRef<RunProgress>();
  const result = shallowRef<ExportResult>();
  const failure = shallowRef<string>();
  let running: AbortController | undefined;

  const forget = (): void => (result.value = failure.value = undefined);

  async function run(order: ExportOrder, folder: string, gather: () => Promise<BakeSources>): Promise<void> {
    if (running) return;
    const { signal } = (running = new AbortController());
    const startMs = performance.now();
    forget();
    progress.value = { share: 0, doing: 'Starting' };
    const onProgress = (now: Progress): void => {
      if (signal.aborted) return;
      progress.value = { ...now, timeLeft: timeLeft(now.share, (performance.now() - startMs) / 1000) };
    };
    try {
      const supplies = { ...(await gather()), folder: hostFolder(folder), onProgress };
      result.value = {
        folder,
        report: await withBaker(supplies, signal, (baker) => baker.exportPack(order)),
      };
    } catch (error) {
      failure.value = signal.aborted
        ? 'Stopped. The next export goes on from the last finished clip.'
        : asSentence(messageOf(error));
    } finally {
      running = progress.value = undefined;
    }
  }

  return {
    progress,
    isRunning: computed(() => progress.value !== undefined),
    result,
    failure,
    run,
    forget,
    cancel: () => running?.abort(),
  };
}
