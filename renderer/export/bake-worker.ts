import { Crew } from '#shared/bake/crew';
import type { CrewMember } from '#shared/bake/crew-member';
import type { Backend } from '#shared/engine/backend';
import { CpuBackend } from '#shared/engine/cpu/cpu-backend';
import { GpuBackend } from '#shared/engine/gpu/gpu-backend';
import { imageKey } from '#shared/image';
import { InputError } from '#shared/input-error';
import { present } from '#shared/lookup';
import { exportPack } from '#shared/pack/export-pack';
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

async function bake({ effect, images, name, pack }: BakeJob): Promise<BakeOutcome> {
  // Its workers end with this one.
  const crew = new Crew(
    navigator.hardwareConcurrency,
    () => connectToWorker<CrewMember>(new CrewWorker()).remote,
  );
  const backend: Backend = (await openHardwareGpu()) ?? new CpuBackend(loadStartingCode, crew);
  try {
    const report = await exportPack({
      name,
      kind: 'effect',
      pack,
      effects: {
        read: async () => effect,
        loadImage: async (_, source) => present(images.get(imageKey(source)), 'an image'),
      },
      folder: output,
      openBackend: async () => backend,
      crew,
      keepsOtherTargets: true,
      onProgress: output.onProgress.asEvent,
    });
    return { report };
  } catch (error) {
    if (error instanceof InputError) return { refusal: error.message };
    throw error;
  } finally {
    backend.destroy();
  }
}
