import type { ExportReport } from '#shared/bake/export-effect';
import { InputError } from '#shared/input-error';
import { startWithCode } from '../workers/generated-code';
import type { BakeJob, BakeOutput, Baker } from './bake-protocol';
import workerUrl from './bake-worker?worker&url';

/** Bakes off the window's thread. Aborting ends the worker at once, and its GPU device and crew with it. */
export async function bakeInWorker(
  job: BakeJob,
  output: BakeOutput,
  signal: AbortSignal,
): Promise<ExportReport> {
  // A refusal by the host ends the bake here, where the error still has its class.
  const refuse = (reason: Error): undefined => void baker.stop(reason);
  const sources = job.program.systems.map(({ js }) => js);
  const baker = startWithCode<Baker>(workerUrl, sources, {
    ...output,
    write: (path, bytes) => output.write(path, bytes).catch(refuse),
    readManifest: () => output.readManifest().catch(refuse),
    removeLaterFrames: (name, count) => output.removeLaterFrames(name, count).catch(refuse),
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
