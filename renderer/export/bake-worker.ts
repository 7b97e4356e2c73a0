import { createBirpc } from 'birpc';
import { exportEffect, type ExportReport } from '#shared/bake/export-effect';
import { compileEffect } from '#shared/compiler/compile';
import { GpuBackend } from '#shared/engine/gpu/gpu-backend';
import { InputError } from '#shared/input-error';
import type { BakeJob, BakeOutcome, BakeOutput, Baker } from './bake-protocol';

const output = createBirpc<BakeOutput, Baker>(
  { bake },
  {
    post: (message) => postMessage(message),
    on: (receive) => addEventListener('message', ({ data }) => receive(data)),
    eventNames: ['onProgress'],
    timeout: -1,
  },
);

async function bake(job: BakeJob): Promise<BakeOutcome> {
  try {
    return { report: await bakeOnOwnDevice(job) };
  } catch (error) {
    if (error instanceof InputError) return { refusal: error.message };
    throw error;
  }
}

async function bakeOnOwnDevice({ effect, ...job }: BakeJob): Promise<ExportReport> {
  const { program } = compileEffect(effect);
  if (!program) throw new InputError('The effect has errors. Fix them, then export.');
  const backend = navigator.gpu && (await GpuBackend.request(navigator.gpu));
  if (!backend) throw new InputError('WebGPU is not available here. "sparkloom export" works without it.');
  try {
    return await exportEffect({
      ...job,
      backend,
      program,
      folder: output,
      onProgress: output.onProgress,
    });
  } finally {
    backend.destroy();
  }
}
