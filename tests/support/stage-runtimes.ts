import { describe, onTestFinished } from 'vitest';
import { lingerInSoftware } from '#shared/engine/cpu/software-linger';
import { SoftwarePainter } from '#shared/engine/cpu/software-painter';
import { lingerOnGpu } from '#shared/engine/gpu/gpu-linger';
import { createRuntime } from '#shared/runtime/index';
import { LONGEST_UPDATE_SEC } from '#shared/stage/show';
import { device } from './runtime';

export const ON_CPU = { backend: 'cpu', painter: new SoftwarePainter() };

/** A runtime as the stage makes one, for one test, and what lays its trails. */
export async function openStage(options) {
  const runtime = await createRuntime({ ...options, maxFrameSec: LONGEST_UPDATE_SEC });
  onTestFinished(() => runtime.destroy());
  return { runtime, linger: runtime.device ? lingerOnGpu(runtime.backend.gpu) : lingerInSoftware };
}

/** `defineTests` is given the options for `openStage`. */
export function onEachStage(defineTests) {
  describe('on the CPU', () => defineTests(ON_CPU));
  describe.skipIf(!device)('on the GPU', () => defineTests({ device }));
}
