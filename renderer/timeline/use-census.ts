import { dequal } from 'dequal';
import { onScopeDispose, type Ref, ref, shallowRef, watch } from 'vue';
import type { Census, CensusRequest } from '#shared/timeline/census';
import { simulationOf, stepsReadImages } from '#shared/timeline/simulation';
import { useDocumentStore } from '../document/document-store';
import { useFilesStore } from '../files/files-store';
import { usePreviewStore } from '../preview/preview-store';
import type { Connection } from '../workers/connect';
import { startWithCode } from '../workers/generated-code';
import type { CensusOwner, CensusWorker } from './census-protocol';
import workerUrl from './census-worker?worker&url';

/** Edits that follow each other faster than this, as those of a drag do, start no count. */
const QUIET_MS = 300;
const LONGEST_SEC = 600;

export interface LiveCounts {
  readonly census: Readonly<Ref<Census>>;
  /** The counts are those of an earlier version of the effect, or not yet whole. */
  readonly isBehind: Readonly<Ref<boolean>>;
}

/** Keeps the open effect's live counts up to `endSec`, from a worker that lives only while it counts. */
export function useCensus(endSec: () => number, isWanted: () => boolean): LiveCounts {
  const document = useDocumentStore();
  const files = useFilesStore();
  const preview = usePreviewStore();
  const census = shallowRef<Census>(new Map());
  const isBehind = ref(false);
  let counted: { readonly subject: unknown; readonly steps: number } | undefined;
  let worker: Connection<CensusWorker> | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function stop(): void {
    clearTimeout(timer);
    worker?.stop();
    worker = undefined;
  }

  async function count(request: CensusRequest): Promise<void> {
    const owner: CensusOwner = { onProgress: (soFar) => (census.value = soFar) };
    const sources = request.program.systems.map(({ js }) => js);
    const mine = (worker = startWithCode<CensusWorker>(workerUrl, sources, owner, 'census'));
    // An effect that cannot be played has no graph, and the preview says why.
    const result = await mine.remote.take(request).catch((): Census => new Map());
    if (mine !== worker) return;
    stop();
    [census.value, isBehind.value] = [result, false];
  }

  function update(): void {
    const { program } = document;
    if (!program || files.imagesPending || !isWanted()) return;
    const subject = [simulationOf(program, files.images), preview.seed];
    // In doublings, so that scrolling seldom needs a new count.
    const steps = Math.ceil(Math.min(2 ** Math.ceil(Math.log2(endSec())), LONGEST_SEC) * program.stepRate);
    if (counted && counted.steps >= steps && dequal(counted.subject, subject)) return;
    stop();
    counted = { subject, steps };
    isBehind.value = true;
    const images = program.systems.some(stepsReadImages) ? files.images : new Map();
    timer = setTimeout(() => void count({ program, images, seed: preview.seed, steps }), QUIET_MS);
  }

  document.onLoad(() => {
    stop();
    [counted, census.value, isBehind.value] = [undefined, new Map(), false];
  });
  watch(
    () => [document.program, files.images, files.imagesPending, preview.seed, endSec(), isWanted()],
    update,
    {
      immediate: true,
    },
  );
  onScopeDispose(stop);
  return { census, isBehind };
}
