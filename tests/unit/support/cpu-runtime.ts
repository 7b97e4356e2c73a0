import { onTestFinished } from 'vitest';
import { SoftwarePainter } from '#shared/engine/cpu/software-painter';
import { createRuntime } from '#shared/runtime/index';

/** A game's runtime that computes and draws on the CPU, destroyed when the calling test ends. */
export async function newCpuRuntime() {
  const runtime = await createRuntime({ backend: 'cpu', painter: new SoftwarePainter() });
  onTestFinished(() => runtime.destroy());
  return runtime;
}
