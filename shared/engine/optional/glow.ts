import { glowOf, planGlow } from '../glow';
import { GpuGlow } from '../gpu/gpu-glow';

export const glow = { glowOf, planGlow, GpuGlow };
