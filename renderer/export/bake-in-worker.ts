import { InputError } from '#shared/input-error';
import { wrapFolder } from '#shared/pack/export-folder';
import type { PackReport } from '#shared/pack/job';
import { startWithCode } from '../workers/generated-code';
import type { BakeJob, BakeOutput, Baker } from './bake-protocol';
import workerUrl from './bake-worker?worker&url';

/** Bakes off the window's thread. Aborting ends the worker at once, and its GPU device and crew with it. */
export async function bakeInWorker(
  job: BakeJob,
  sources: readonly string[],
  output: BakeOutput,
  signal: AbortSignal,
): Promise<PackReport> {
  // A refusal by the host ends the bake here, where the error still has its class.
  const refuse = (reason: Error): never => {
    baker.stop(reason);
    throw reason;
  };
  const baker = startWithCode<Baker>(workerUrl, sources, {
    ...output,
    ...wrapFolder(output, (call) => call().catch(refuse)),
  } satisfies BakeOutput);

  signal.addEventListener('abort', () => baker.stop());
  try {
    const outcome = await baker.remote.bake(job);
    if ('refusal' in outcome) throw new InputError(outcome.refusal);
    return outcome.report;
  } finally {
    baker.stop();
  }
}
