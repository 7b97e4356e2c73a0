import type { Score } from '../score';
import { Words } from '../words';
import type { GpuContext } from './gpu-context';
import { BIRTHS } from './structs';

/** A score on the GPU. Without one it is empty, since the plan's binding has to hold something. */
export class ScoreBuffer {
  readonly bindGroup: GPUBindGroup;
  private readonly buffer: GPUBuffer;

  constructor(
    gpu: GpuContext,
    readonly score?: Score,
  ) {
    const steps = score?.steps ?? [];
    const words = new Words(Math.max(steps.length, 1) * BIRTHS.strideWords);
    steps.forEach((births, step) => BIRTHS.write(words, step * BIRTHS.strideWords, births));
    this.buffer = gpu.createBuffer(
      'score',
      words.floats.length,
      GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_DST,
    );
    gpu.device.queue.writeBuffer(this.buffer, 0, words.integers);
    this.bindGroup = gpu.bind('score', [{ buffer: this.buffer }]);
  }

  destroy(): void {
    this.buffer.destroy();
  }
}
