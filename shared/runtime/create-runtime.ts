import type { Backend } from '../engine/backend';
import type { Painter } from '../engine/cpu/painter';
import { InputError } from '../input-error';
import { loadedCode, type Runtime, runtimeOn } from './runtime';

export interface RuntimeOptions {
  /** The game's own. It needs no feature or limit beyond the defaults, and is left as it was found. */
  readonly device?: GPUDevice;
  /** `auto` takes WebGPU unless all there is is a software GPU. `gpu` takes any, or fails. */
  readonly backend?: 'auto' | 'gpu' | 'cpu';
  /** Where to ask for a device, in place of `navigator.gpu`. */
  readonly gpu?: GPU;
  /** What draws for the CPU back end. Without one it only simulates. */
  readonly painter?: Painter;
  /** The most seconds that one update plays. The rest of a stall is dropped. The default is 0.1. */
  readonly maxFrameSec?: number;
}

function refuseToPaint(): never {
  throw new InputError('This runtime is on the CPU, and has no painter to draw with.');
}

const NO_PAINTER: Painter = { concurrency: 1, createTarget: refuseToPaint, paint: refuseToPaint };

/** A page downloads only the back end that it runs on. */
async function borrowGpu(device: GPUDevice): Promise<Backend> {
  const { GpuBackend } = await import('../engine/gpu/gpu-backend');
  return new GpuBackend(device);
}

async function requestGpu({ gpu, backend }: RuntimeOptions): Promise<Backend | undefined> {
  const source = gpu ?? (globalThis as { navigator?: { gpu?: GPU } }).navigator?.gpu;
  if (!source) return undefined;
  const { OwnGpuBackend } = await import('../engine/gpu/own-gpu-backend');
  const found = await OwnGpuBackend.request(source).catch(() => undefined);
  // A GPU that is played by the processor is slower than the CPU back end.
  if (!found?.isSoftware || backend === 'gpu') return found;
  found.destroy();
  return undefined;
}

async function openBackend(options: RuntimeOptions): Promise<Backend> {
  const { device, backend = 'auto', painter = NO_PAINTER } = options;
  if (!['auto', 'gpu', 'cpu'].includes(backend))
    throw new InputError(`There is no back end "${backend}". Use "auto", "gpu" or "cpu".`);
  const gpu = backend !== 'cpu' && (await (device ? borrowGpu(device) : requestGpu(options)));
  if (gpu) return gpu;
  if (backend === 'gpu') throw new InputError('WebGPU is not available here. Use the back end "auto".');
  const { CpuBackend } = await import('../engine/cpu/cpu-backend');
  return new CpuBackend(loadedCode, painter);
}

/** WebGPU on the game's device, or else on one that it asks for, or else the CPU. */
export const createRuntime = (options: RuntimeOptions = {}): Promise<Runtime> =>
  runtimeOn(() => openBackend(options), options.maxFrameSec);
