import { GpuGlow } from '../gpu/gpu-glow';

export const gpuGlow = { GpuGlow };
