import { Crew } from '#shared/bake/crew';
import type { CrewMember } from '#shared/bake/crew-member';
import { exportEffect } from '#shared/bake/export-effect';
import { CpuBackend } from '#shared/engine/cpu/cpu-backend';
import { GpuBackend } from '#shared/engine/gpu/gpu-backend';
import { InputError } from '#shared/input-error';
import { connectToOwner, connectToWorker } from '../workers/connect';
import { loadStartingCode } from '../workers/generated-code';
import type { BakeJob, BakeOutcome, BakeOutput, Baker } from './bake-protocol';
import CrewWorker from './crew-worker?worker';

const output = connectToOwner<BakeOutput>({ bake } satisfies Baker);

/** A software GPU is passed over, as by `--backend auto`: the CPU back end outruns it. */
async function openHardwareGpu(): Promise<GpuBackend | undefined> {
  const gpu = navigator.gpu && (await GpuBackend.request(navigator.gpu).catch(() => undefined));
  if (!gpu?.isSoftware) return gpu;
  gpu.destroy();
  return undefined;
}

async function bake(job: BakeJob): Promise<BakeOutcome> {
  // Its workers end with this one.
  const crew = new Crew(
    navigator.hardwareConcurrency,
    () => connectToWorker<CrewMember>(new CrewWorker()).remote,
  );
  const backend = (await openHardwareGpu()) ?? new CpuBackend(loadStartingCode, crew);
  try {
    const onProgress = output.onProgress.asEvent;
    return { report: await exportEffect({ ...job, backend, crew, folder: output, onProgress }) };
  } catch (error) {
    if (error instanceof InputError) return { refusal: error.message };
    throw error;
  } finally {
    backend.destroy();
  }
}
