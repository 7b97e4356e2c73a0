import type { Score } from '../score';
import { Words } from '../words';
import type { GpuContext } from './gpu-context';
import { BIRTHS } from './structs';

/** Its fields are all scalars, so an array has no padding. */
const BIRTH_WORDS = BIRTHS.fields.length;

/** A score on the GPU. It starts empty, since the plan's binding has to hold something. */
export class ScoreBuffer {
  readonly bindGroup: GPUBindGroup;
  score: Score | undefined;
  private readonly buffer: GPUBuffer;

  constructor(
    private readonly gpu: GpuContext,
    readonly mostSteps = 1,
  ) {
    const usage = GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_DST;
    this.buffer = gpu.createBuffer('score', mostSteps * BIRTH_WORDS, usage);
    this.bindGroup = gpu.bind('score', [{ buffer: this.buffer }]);
  }

  write(score: Score): void {
    const words = new Words(score.steps.length * BIRTH_WORDS);
    score.steps.forEach((births, step) => BIRTHS.write(words, step * BIRTH_WORDS, births));
    this.gpu.device.queue.writeBuffer(this.buffer, 0, words.integers);
    this.score = score;
  }

  destroy(): void {
    this.buffer.destroy();
  }
}
