import { createBirpc } from 'birpc';
import type { ExportReport } from '#shared/bake/export-effect';
import { InputError } from '#shared/input-error';
import type { BakeJob, BakeOutput, Baker } from './bake-protocol';
import BakeWorker from './bake-worker?worker';

/** Bakes off the window's thread. Aborting ends the worker at once, and its GPU device with it. */
export async function bakeInWorker(
  job: BakeJob,
  output: BakeOutput,
  signal: AbortSignal,
): Promise<ExportReport> {
  const worker = new BakeWorker();
  const baker = createBirpc<Baker, BakeOutput>(
    // A refusal by the host ends the bake here, where the error still has its class.
    {
      ...output,
      write: (path, bytes) => output.write(path, bytes).catch(stop),
      readManifest: () => output.readManifest().catch(stop),
      removeLaterFrames: (name, count) => output.removeLaterFrames(name, count).catch(stop),
    },
    {
      post: (message) => worker.postMessage(message),
      on: (receive) => worker.addEventListener('message', ({ data }) => receive(data)),
      timeout: -1,
    },
  );

  function stop(reason?: Error): undefined {
    worker.terminate();
    baker.$close(reason);
  }

  worker.addEventListener('error', (event) => stop(new Error(event.message || 'The bake could not start.')));
  signal.addEventListener('abort', () => stop());
  try {
    const outcome = await baker.bake(job);
    if ('refusal' in outcome) throw new InputError(outcome.refusal);
    return outcome.report;
  } finally {
    stop();
  }
}
