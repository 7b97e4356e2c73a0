import { exportEffect } from '#shared/bake/export-effect';
import { compileFile, requireImages } from '../../electron/cli/load-effect';
import { demand, interleave } from './measure';

const EXAMPLES = ['campfire', 'explosion', 'portal'].map((name) => `assets/effects/${name}.sparkloom`);
const SAMPLES = 3;

/** Decides what `--backend auto` takes where there is no hardware GPU. The CPU has one thread here, the GPU all. */
export async function measureSoftwarePaths({ cpu, gpu }) {
  const jobs = await Promise.all(
    EXAMPLES.map(async (path) => {
      const program = await compileFile(path);
      return {
        program,
        images: await requireImages(path, program),
        name: 'clip',
        settings: { targets: ['frames'] },
      };
    }),
  );
  const written = new Map();
  const exportAll = (backend) => async () => {
    written.set(backend, 0);
    const folder = {
      write: async () => void written.set(backend, written.get(backend) + 1),
      readManifest: async () => undefined,
      removeLaterFrames: async () => {},
    };
    for (const job of jobs) await exportEffect({ ...job, backend, folder });
  };
  const times = await interleave({ ours: exportAll(cpu), baseline: exportAll(gpu) }, SAMPLES);
  demand(written.get(cpu) === written.get(gpu), 'they wrote different numbers of frames');
  return { oursMs: times.ours, baselineMs: times.baseline };
}
